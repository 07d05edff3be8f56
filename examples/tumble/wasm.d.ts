// tumble.mk has the bundler put the module's bytes in the page.
declare module 'rules.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
