// What a React Native app gets: the package's react-native condition, through Metro's Babel preset,
// on an engine with no WebAssembly.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { bundleWorkload } from '../../harness/bundle.js';
import { outputOf } from '../../harness/engines.js';
import { unless } from '../../harness/tools.js';

const require = createRequire(import.meta.url);

const FOLDER = { 'linux x64': 'linux64-bin', 'darwin x64': 'osx-bin' }[
  `${process.platform} ${process.arch}`
];

test(
  "Hermes, through Metro's transform",
  unless(!FOLDER && 'needs x86-64 Linux or macOS'),
  async () => {
    const [source, script] = ['build/engines/react-native.js', 'build/engines/hermes.js'];
    const assertReport = await bundleWorkload(source, {
      esbuild: { conditions: ['react-native'] },
    });
    const { code } = require('@babel/core').transformFileSync(source, {
      presets: [[require('@react-native/babel-preset'), { enableBabelRuntime: false }]],
      compact: true,
    });
    writeFileSync(script, code);
    const hermes = require.resolve(`hermes-engine-cli/${FOLDER}/hermes`);
    assertReport(await outputOf([hermes, '-w', '-O', script]));
  },
);
