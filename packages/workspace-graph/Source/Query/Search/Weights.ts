// A part is a definition, a test, a section, or the lines of a file outside them. Its odds are e to the sum of its
// weighted signals. The weights were fitted by likelihood: Documentation/Benchmarks/Task-Search.md says on what.

export const weights = {
  // What the file is
  product: 0,
  aside: -2.6,
  test: -3.6,
  doc: -1.5,
  data: -1.2,
  declarations: -0.25,
  imports: 0.5,
  fileSize: -1.1,
  sizeIfVague: 1.25,
  // The words of the query in the file and its path
  fileText: 1,
  fileTitle: -0.05,
  fileCoverage: 1.35,
  fileName: 0.85,
  fileNameWhole: 0.5,
  folders: 0.95,
  pathAlike: 1.2,
  fileDoc: 0.4,
  defines: 0.2,
  // What leads to the file
  pathInFile: 3.25,
  frameInFile: 0.45,
  innermostInFile: 0,
  messageInFile: 1.6,
  namedInFile: 0.2,
  namedInTitleInFile: 1.5,
  testedInFile: 0.9,
  companion: 0.25,
  // What the part is
  body: 1.15,
  type: 0.6,
  field: 0.65,
  container: 0.35,
  variable: 1.5,
  topLevel: -0.05,
  inlineTest: -2,
  testHelper: -1.5,
  exported: -0.15,
  size: 0.7,
  documentation: -2.65,
  // The words of the query in the part
  text: 1.5,
  title: -0.45,
  coverage: 0.6,
  words: 1.55,
  rare: 0.55,
  compounds: -0.35,
  pairs: 0.65,
  line: 0.45,
  stretch: 0.65,
  lines: 0.75,
  name: 0.85,
  nameWhole: 0.6,
  owner: 0.9,
  // What leads to the part
  path: 0.45,
  frame: 1.25,
  innermost: 0,
  message: 2.15,
  named: 0,
  namedInTitle: 0.85,
  tested: 0.25,
}

export type Signal = keyof typeof weights
export type Signals = Partial<Record<Signal, number>>
