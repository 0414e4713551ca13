// What wasm-bindgen makes of src/main.rs, for checking the types of assets/import.js.
export default function start(options: { module_or_path: Promise<Response> }): Promise<unknown>;
export function answer(kind: string, request: string, file: Uint8Array, addText: (text: string) => void): string;
