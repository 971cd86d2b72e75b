/** jsonic loads its converter for BNF grammars whether or not it is used, and it is not. */
export const withoutBnf = { name: 'without-bnf', load: (id) => (id.endsWith('/jsonic/dist/bnf.js') ? '' : undefined) }
