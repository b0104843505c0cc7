// Whether this browser's WebAssembly has SIMD. An iPhone's has only from iOS 16.4.

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
/** The section of types, with that of one function, which returns a vector. */
const VECTOR_TYPE = [1, 5, 1, 0x60, 0, 1, 0x7b];

export const hasSimd = () => WebAssembly.validate(new Uint8Array([...HEADER, ...VECTOR_TYPE]));
