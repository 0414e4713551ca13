// What wasm-bindgen makes of src/main.rs, for checking the types of assets/engine.js.
export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function run(kind: string, job: string): string | undefined;
export function load_weights(name: string, file: Uint8Array): void;
