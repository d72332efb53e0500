import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LONGEST_LIST, readNameList } from '../../../src/parents/class/name-list.ts';

const GIVEN = ['Ana', 'Ben', 'Zoë'];
const WHOLE = ['Ana Silva', 'Ben O’Neil', 'Zoë van Dijk'];

function clearly(text) {
  const list = readNameList(text);
  expect(list.isClear, JSON.stringify(list)).toBe(true);
  return list.readings[0];
}

test.each([
  ['a column', 'Ana\nBen\nZoë'],
  ['Windows lines and blank ones', '\ufeff\r\nAna\r\n\r\n  Ben  \r\nZoë\r\n\r\n'],
  ['old Mac and Word line breaks', 'Ana\rBen\vZoë'],
  ['a row of a sheet', 'Ana\tBen\t\tZoë\n'],
  ['a row with its heading', 'Name\tAna\tBen\tZoë'],
  ['commas', 'Ana, Ben,Zoë,'],
  ['semicolons', 'Ana; Ben; Zoë'],
  ['a sentence', 'Class 3B: Ana, Ben and Zoë.'],
  ['a sentence with a last comma', 'Ana, Ben, and Zoë'],
  ['a German sentence', 'Ana, Ben und Zoë'],
  ['a Spanish sentence', 'Ana, Ben y Zoë'],
  ['a comma after each line', 'Ana,\nBen,\nZoë'],
  ['a semicolon after each line', 'Ana;\nBen;\nZoë;'],
  ['quotes', '"Ana", "Ben" , "Zoë"'],
  ['curly quotes', '“Ana”\n„Ben“\n« Zoë »'],
  ['a quote left open', '"Ana\nBen\nZoë'],
  ['numbers', '1. Ana\n2) Ben\n03 Zoë'],
  ['numbers on one line', '1. Ana, 2. Ben, 3. Zoë'],
  ['numbers and colons', '1: Ana\n2: Ben\n3: Zoë'],
  ['bullets', '- Ana\n• Ben\n* Zoë'],
  ['Word’s bullets', '\uf0b7\tAna\n\uf0b7\tBen\n\uf0b7\tZoë'],
  ['Word’s numbers', '1.\tAna\n2.\tBen\n3.\tZoë'],
  ['invisible spaces', '\u200bAna\u00a0\n\u202aBen\u202c\u200d\n\u00a0\nZo\u00adë\u2060'],
  ['accents as separate marks', 'Ana\nBen\nZoe\u0308'],
  ['a heading', 'Names\nAna\nBen\nZoë'],
  ['a heading with a colon', 'Our pupils:\nAna\nBen\nZoë'],
  ['a title and a total', 'Class 3B\nAna\nBen\nZoë\nTotal: 3'],
  [
    'a title over a heading',
    'Mrs Hill’s choir\n\nNo.\tStudent’s Name\tAge\n1\tAna\t6\n2\tBen\t7\n3\tZoë\t6',
  ],
  [
    'other columns',
    '1\tAna\tF\t2019-03-04\ta@b.example\n2\tBen\tM\t4.5.2019\t\n3\tZoë\tF\t1/2/19\t',
  ],
  ['a column that is the same for all', 'Ana,Robins\nBen,Robins\nZoë,Robins'],
  ['Excel’s separator line', 'sep=;\nPrénom;Âge\nAna;6\nBen;7\nZoë;6'],
  ['a Markdown table', '| Name | Age |\n|---|---|\n| Ana | 6 |\n| Ben | 7 |\n| Zoë | 6 |'],
  ['a heading on each page', 'Name\tAge\nAna\t6\nName\tAge\nBen\t7\nZoë\t6'],
])('reads %s', (_, text) => expect(clearly(text)).toEqual(GIVEN));

test.each([
  ['a column', WHOLE.join('\n')],
  ['the surname first', 'Silva, Ana\nO’Neil, Ben\nvan Dijk, Zoë'],
  ['the surname first, under a heading', 'Name\nSilva, Ana\nO’Neil, Ben\nvan Dijk, Zoë'],
  ['the surname first, in quotes', 'Name,Age\n"Silva, Ana",6\n"O’Neil, Ben",7\n"van Dijk, Zoë",6'],
  ['the surname first, in a sheet', 'Silva, Ana\t6\nO’Neil, Ben\t7\nvan Dijk, Zoë\t6'],
  ['the surname first, on one line', 'Silva, Ana; O’Neil, Ben; van Dijk, Zoë'],
  ['the surname first, in a row', 'Silva, Ana\tO’Neil, Ben\tvan Dijk, Zoë'],
  ['two columns', 'Last name,First name\nSilva,Ana\nO’Neil,Ben\nvan Dijk,Zoë'],
  ['German columns', 'Nr.;Name;Vorname\n1;Silva;Ana\n2;O’Neil;Ben\n3;van Dijk;Zoë'],
  ['French columns', 'NOM\tPRÉNOM\nSilva\tAna\nO’Neil\tBen\nvan Dijk\tZoë'],
  ['Spanish columns', 'Apellidos\tNombre\nSilva\tAna\nO’Neil\tBen\nvan Dijk\tZoë'],
  ['a parent’s name too', 'Parent name,Child\nA B,Ana Silva\nC D,Ben O’Neil\nE F,Zoë van Dijk'],
  ['a tab inside a name', 'Name,Age\nAna\tSilva,6\nBen O’Neil,7\nZoë van Dijk,6'],
  ['the same with semicolons', 'Name;Alter\nAna Silva;6\nBen O’Neil;7\nZoë\tvan Dijk;6'],
  ['a tab after a comma', 'Ana Silva,\tBen O’Neil, Zoë van Dijk'],
  ['a tab that ends one line', 'Silva, Ana\t\nO’Neil, Ben\nvan Dijk, Zoë'],
  ['a line break in a cell', '"Ana\nSilva"\nBen O’Neil\nZoë van Dijk'],
  ['addresses', WHOLE.map((name, index) => `${name} <x${index}@school.example>`).join('; ')],
])('reads whole names from %s', (_, text) => expect(clearly(text)).toEqual(WHOLE));

test.each([
  ['李明、王芳，张伟', ['李明', '王芳', '张伟']],
  ['1、李明\n2、王芳', ['李明', '王芳']],
  ['姓\t名\n山田\t花子\n佐藤\t蓮', ['山田 花子', '佐藤 蓮']],
  ['الاسم\nعلي، مريم، نور', ['علي', 'مريم', 'نور']],
  ['नाम\n१. आरव\n२. दीया', ['आरव', 'दीया']],
  ['علی\u200cرضا\nНаташа', ['علی\u200cرضا', 'Наташа']],
  ['Emma B.\nEmma 2\nEmma B.', ['Emma B.', 'Emma 2', 'Emma B.']],
  ['"Bobby" Hill\nAnne-Marie\nGrady', ['“Bobby” Hill', 'Anne-Marie', 'Grady']],
  ['José Ortega y Gasset\nAna Costa e Silva', ['José Ortega y Gasset', 'Ana Costa e Silva']],
  ['Ana, Ben, Carl,\nDora, Emil', ['Ana', 'Ben', 'Carl', 'Dora', 'Emil']],
  ['Ana\nBen\nKind\nDora', ['Ana', 'Ben', 'Kind', 'Dora']],
  ['Child 1\nChild 10\nKid11', ['Child 1', 'Child 10', 'Kid11']],
  ['Ana: violin\nBen: flute', ['Ana: violin', 'Ben: flute']],
  ['Mary Jane Watson', ['Mary Jane Watson']],
  ['<b>Ana</b>\n=SUM(A1)', ['<b>Ana</b>', '=SUM(A1)']],
])('keeps the names of %j', (text, names) => expect(clearly(text)).toEqual(names));

describe('asks which is meant', () => {
  test.each([
    ['Ana\tSilva\nBen\tHill', ['Ana Silva', 'Ben Hill']],
    ['Silva\tAna\nHill\tBen', ['Ana Silva', 'Ben Hill']],
    ['Ana\tBen\nCarl\tDora', ['Ana', 'Ben', 'Carl', 'Dora']],
    ['Ana, Ben\nCarl, Dora', ['Ana', 'Ben', 'Carl', 'Dora']],
    ['Silva, Ana\nBen Hill\nLi, Zoë', ['Ana Silva', 'Ben Hill', 'Zoë Li']],
    ['Ana Silva, Ben\tHill, Zoë Li', ['Ana Silva', 'Ben Hill', 'Zoë Li']],
    ['Silva, Ana\tHill, Ben', ['Ana Silva', 'Ben Hill']],
    ['Name\nAna\tSilva\nBen Hill\nZoë Li', ['Ana Silva', 'Ben Hill', 'Zoë Li']],
    ['Name\nAna\tviolin\nBen\nZoë', ['Ana', 'Ben', 'Zoë']],
    ['Ana Ben Carl Dora', ['Ana', 'Ben', 'Carl', 'Dora']],
  ])('for %j', (text, meant) => {
    expect(readNameList(text)).toEqual({
      isClear: false,
      readings: expect.arrayContaining([meant]),
    });
  });
});

test.each([
  ['1\n2\n3', 'no-names'],
  ['Name\n', 'no-names'],
  [`Ana\n${'Dear parents '.repeat(9)}`, 'long-name'],
  ['Ana\n'.repeat(201), 'too-many'],
  ['a'.repeat(LONGEST_LIST + 1), 'too-long'],
])('names the fault of a list that cannot be used (%#)', (text, fault) => {
  expect(readNameList(text).fault).toBe(fault);
});

test('any text gives a fault, or names without stray spaces', () => {
  const piece = fc.constantFrom(
    ...'"\t\n,;:|.1- \u200b\u00a0',
    'Ana',
    'Name',
    'Surname',
    '李',
    ' and ',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      for (const name of readNameList(pieces.join('')).readings?.flat() ?? [])
        expect(name).toMatch(/^\S+( \S+)*$/);
    }),
    { numRuns: 500 },
  );
});
