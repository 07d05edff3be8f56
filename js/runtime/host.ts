/** The one memory of all modules: a `WebAssembly.Memory`, or what stands in for it. */
export interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): void;
}

/** A way to run the modules. Each build of the package has one of those in hosts/. */
export interface Host<Code> {
  createMemory(pages: number): Memory;
  /** A module's exports. After the host has called `unload`, the module is instantiated anew. */
  instantiate(code: Code, memory: Memory, unload: () => void): object;
}
