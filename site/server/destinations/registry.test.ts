import ts from 'typescript';
import { expect, it } from 'vitest';

const REGISTRY = 'site/server/destinations/registry.ts';
const CONTRACT = 'site/server/contract.ts';

it("gives a new type's name to the inbox's contract", () => {
  const options = { noResolve: true, noLib: true, types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => ts.sys.readFile(file)?.replace('const types = {', '$& sample: webhook,');
  const program = ts.createProgram([CONTRACT, REGISTRY], options, host);
  const checker = program.getTypeChecker();
  const contract = checker.getSymbolAtLocation(program.getSourceFile(CONTRACT));
  const names = checker.getDeclaredTypeOfSymbol(
    checker.tryGetMemberInModuleExports('DestinationTypeName', contract),
  );
  expect(names.types.map(({ value }) => value)).toContain('sample');
});
