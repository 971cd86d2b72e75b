import { expect, test } from 'vitest'
import { javaNamesOf } from './java.ts'

test.each([
  ['public class A { public static void main(String[] a) {} }', 'ann', 'A', 'A'],
  ['package a.b; record P(int x) {} class B { void main() {} } enum E {}', 'ann', 'ann', 'a.b.B'],
  ['class A { String s = """\n} void main(\n"""; class In {} void main() {} }', 'A', 'A', 'A'],
  ['public record Tile(int x) {}\nvoid main() {}', 'Bot', 'Bot', 'Bot'],
  ['record Tile(int x) {}\nvoid main() {}', 'ann smith', 'PacgumBot', 'PacgumBot'],
])('%j in %s.java is the file %s, and starts %s', (text, stem, file, mainClass) => {
  expect(javaNamesOf(text, stem)).toEqual({ file, mainClass })
})
