using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [(
    name = "main",
    worker = (
      compatibilityDate = "2025-01-01",
      modules = [
        (name = "worker.js", esModule = embed "out/workerd/worker.js"),
        (name = "samebits.wasm", wasm = embed "out/workerd/samebits.wasm"),
      ],
    ),
  )],
);
