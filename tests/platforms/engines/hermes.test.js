// What a React Native app gets: the package's react-native condition, through Metro's Babel preset,
// on an engine with no WebAssembly.
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { bundleWorkload } from '../../harness/bundle.js';
import { outputOf } from '../../harness/engines.js';
import { unless } from '../../harness/tools.js';

const require = createRequire(import.meta.url);

const FOLDERS = { 'linux x64': 'linux64-bin', 'darwin x64': 'osx-bin' };
const folder = FOLDERS[`${process.platform} ${process.arch}`];

/** Transforms each file by itself, as Metro does. npm's Hermes has no classes, hence the profile. */
const metroTransform = {
  name: 'metro',
  setup(build) {
    const options = {
      unstable_transformProfile: 'default',
      enableBabelRuntime: false,
      disableImportExportTransform: true,
    };
    const presets = [[require('@react-native/babel-preset'), options]];
    build.onLoad({ filter: /\.c?js$/ }, ({ path }) => ({
      contents: require('@babel/core').transformFileSync(path, { presets, compact: true }).code,
    }));
  },
};

test("Hermes, through Metro's transform", unless(!folder && 'needs x86-64'), async () => {
  const script = 'build/engines/hermes.js';
  const assertReport = await bundleWorkload(script, {
    required: true, // esbuild's wrapper for an import needs block scopes, which this Hermes lacks
    esbuild: { conditions: ['react-native'], plugins: [metroTransform] },
  });
  const hermes = require.resolve(`hermes-engine-cli/${folder}/hermes`);
  assertReport(await outputOf([hermes, '-w', '-O', script]));
});
