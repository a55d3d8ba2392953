// TypeScript 6 checks that a side-effect import resolves, so the stylesheet needs a declaration.
export {};
