import ts from 'typescript';

const printer = ts.createPrinter({ removeComments: true });
const print = (node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());

/** What a declaration file exports, with every type of the package's own that those mention. */
export function readDeclarations(file: string) {
  const program = ts.createProgram([file], {
    strict: true,
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const resolved = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exported = new Map(
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!)
      .map((symbol) => [symbol.name, resolved(symbol)]),
  );

  const propertiesOf = (symbol) =>
    checker
      .getDeclaredTypeOfSymbol(symbol)
      .getProperties()
      .toSorted((a, b) => (a.name < b.name ? -1 : 1));

  const printed = new Map<string, string>();
  function collect(symbol) {
    const node = symbol.declarations?.[0];
    const source = node?.getSourceFile();
    const isTopLevel = node?.parent === source || (node && ts.isVariableDeclaration(node));
    if (!node || !isTopLevel || source.fileName.includes('node_modules')) return;
    if (printed.has(symbol.name) || ts.isSourceFile(node)) return;
    // The message keys have a list of their own.
    if (symbol.name === 'Messages') return void printed.set('Messages', 'type Messages = …');
    // An interface is listed with all that it inherits, since how it is put together is private.
    const members =
      ts.isInterfaceDeclaration(node) && node.heritageClauses
        ? propertiesOf(symbol).map((member) => member.declarations![0])
        : undefined;
    const body = members?.map((member) => `${print(member).replace(/^/gm, '    ')}\n`).join('');
    printed.set(symbol.name, members ? `interface ${symbol.name} {\n${body}}` : print(node));
    (members ?? [node]).forEach(function visit(child) {
      const mentioned = ts.isIdentifier(child) && checker.getSymbolAtLocation(child);
      if (mentioned) collect(resolved(mentioned));
      child.forEachChild(visit);
    });
  }
  exported.forEach(collect);

  const names = [...exported.keys()].sort();
  return {
    names,
    values: names.filter((name) => exported.get(name).flags & ts.SymbolFlags.Value),
    text: [...printed.keys()]
      .sort()
      .map((name) => printed.get(name))
      .join('\n'),
    membersOf: (name: string) => propertiesOf(exported.get(name)).map((member) => member.name),
  };
}
