/* tslint:disable */
/* eslint-disable */
export const memory: WebAssembly.Memory;
export const check_tree: (a: any, b: any) => [number, number, number];
export const check_vote: (a: any, b: any) => [number, number, number];
export const generate_tree: (a: any, b: number, c: number) => [number, number, number, number];
export const generate_vote: (a: any, b: number, c: number, d: number) => [number, number, number, number];
export const min_inorder_with_root: (a: any) => [number, number, number];
export const page_check_tree: (a: any, b: any) => [number, number, number];
export const page_place_of_node: (a: any, b: number) => [number, number, number];
export const page_tally: (a: number, b: number) => any;
export const page_tree: (a: any) => [number, number, number];
export const page_votes: (a: any) => [number, number, number];
export const page_what_if: (a: any, b: number, c: number, d: number, e: number) => [number, number, number];
export const report_panics: () => void;
export const vote_winners: (a: any) => [number, number, number];
export const __wbindgen_malloc: (a: number, b: number) => number;
export const __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
export const __wbindgen_free: (a: number, b: number, c: number) => void;
export const __wbindgen_exn_store: (a: number) => void;
export const __externref_table_alloc: () => number;
export const __wbindgen_externrefs: WebAssembly.Table;
export const __externref_table_dealloc: (a: number) => void;
export const __wbindgen_start: () => void;
