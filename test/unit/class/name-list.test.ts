import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entriesOf, LONGEST_LIST, readNameList } from '../../../src/parents/class/name-list.ts';

const GIVEN = ['Ana', 'Ben', 'Zoë'];
const WHOLE = ['Ana Silva', 'Ben O’Neil', 'Zoë van Dijk'];

/** What the teacher sees before any tap, or after choosing this layout. */
function read(text, layout) {
  const list = readNameList(text);
  const entries = entriesOf(list, { ...list.layout, ...layout });
  const named = (...kinds) =>
    entries.filter(({ is }) => kinds.includes(is)).map(({ name }) => name);
  return {
    children: named('child', 'odd'),
    alerts: [...named('odd', 'skipped'), ...(list.isSure ? [] : ['the columns'])],
  };
}

const quietly = (children) => ({ children, alerts: [] });

test.each([
  ['a column', 'Ana\nBen\nZoë'],
  ['Windows lines and blank ones', '\ufeff\r\nAna\r\n\r\n  Ben  \r\nZoë\r\n\r\n'],
  ['old Mac and Word line breaks', 'Ana\rBen\vZoë'],
  ['a row of a sheet', 'Ana\tBen\t\tZoë\n'],
  ['commas', 'Ana, Ben,Zoë,'],
  ['semicolons', 'Ana; Ben; Zoë'],
  ['a sentence', 'Pupils: Ana, Ben and Zoë.'],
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
  ['a table with headings', 'No.\tStudent’s Name\tAge\n1\tAna\t6\n2\tBen\t7\n3\tZoë\t6'],
  [
    'other columns',
    '1\tAna\tF\t2019-03-04\ta@b.example\n2\tBen\tM\t4.5.2019\t\n3\tZoë\tF\t1/2/19\t',
  ],
  ['a column that is the same for all', 'Ana,Robins\nBen,Robins\nZoë,Robins'],
  ['Excel’s separator line', 'sep=;\nPrénom;Âge\nAna;6\nBen;7\nZoë;6'],
  ['a Markdown table', '| Name | Age |\n|---|---|\n| Ana | 6 |\n| Ben | 7 |\n| Zoë | 6 |'],
  ['a heading on each page', 'Name\tAge\nAna\t6\nName\tAge\nBen\t7\nZoë\t6'],
])('reads %s', (_, text) => expect(read(text)).toEqual(quietly(GIVEN)));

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
  ['dates', 'Ana Silva 14/03/2019\nBen O’Neil, March 4, 2019\nZoë van Dijk geb. 1. Mai 2019'],
  ['dates in front', '2019-03-14 Ana Silva\n4.5.19 Ben O’Neil\n1 May 2019 Zoë van Dijk'],
  ['remarks', 'Ana Silva (violin, 6) 3A\nBen O’Neil 3B\nZoë van Dijk +44 7700 900123'],
  ['pupils’ numbers', 'S10234 Ana Silva\nS10235 Ben O’Neil\nS10236 Zoë van Dijk'],
  ['numbers in one line', '1. Ana Silva 2. Ben O’Neil 3. Zoë van Dijk'],
  ['a PDF', 'Surname   Forename  Sex\nSilva   Ana   F\nO’Neil   Ben   M\nvan Dijk  Zoë   F'],
  ['boys beside girls', 'Girls\tBoys\nAna Silva\tBen O’Neil\nZoë van Dijk\t'],
  [
    'a form',
    `Timestamp,Your name,What is your child's name?\n${WHOLE.map((name, day) => `1/${day}/26 9:00,Pat Lee${'s'.repeat(day)},${name}`).join('\n')}`,
  ],
  [
    'a German form',
    'Name;Name des Kindes\nEva Ott;Ana Silva\nUwe Rau;Ben O’Neil\nIda Uhl;Zoë van Dijk',
  ],
  [
    'a French form',
    'Nom du parent;Nom de l’élève;Prénom de l’élève\nRoy;Silva;Ana\nPetit;O’Neil;Ben\nBlanc;van Dijk;Zoë',
  ],
  [
    'a number headed Student',
    'Student,First,Last\n101,Ana,Silva\n102,Ben,O’Neil\n103,Zoë,van Dijk',
  ],
  [
    'whole names beside a part',
    'Name\tFirst name\nAna Silva\tAna\nBen O’Neil\tBen\nZoë van Dijk\tZoë',
  ],
  ['a nickname', 'Name\tKnown as\nAna Silva\tAnnie\nBen O’Neil\tBenny\nZoë van Dijk\tZo'],
  ['Polish columns', 'Lp.\tNazwisko\tImię\n1\tSilva\tAna\n2\tO’Neil\tBen\n3\tvan Dijk\tZoë'],
  ['Outlook', WHOLE.map((name) => `"${name}" <a@b.example>`).join(', ')],
  ['addresses', WHOLE.map((name, index) => `${name} <x${index}@school.example>`).join('; ')],
])('reads whole names from %s', (_, text) => expect(read(text)).toEqual(quietly(WHOLE)));

test.each([
  ['ABEL, Ada\nLIND, Bo\nREYES, Cy', ['Ada ABEL', 'Bo LIND', 'Cy REYES']],
  ['Anna Weber 6', ['Anna Weber']],
  ['Anna Weber 6\nBo Lind 10\nCy Reyes', ['Anna Weber', 'Bo Lind', 'Cy Reyes']],
  ['Anna Weber F 14/03/2019\nBo Lind M 1/2/2019', ['Anna Weber', 'Bo Lind']],
  ['1. Anna Weber w 6\n2. Bo Lind m 7', ['Anna Weber', 'Bo Lind']],
  ['Anna 6\nBo 7\nCy 6', ['Anna', 'Bo', 'Cy']],
  ['Anna F\nBo M\nCy M\nDi F', ['Anna', 'Bo', 'Cy', 'Di']],
  ['Anna W\nBo L\nCy R\nDi Y', ['Anna W', 'Bo L', 'Cy R', 'Di Y']],
  ['Emma 1\nEmma 2\nemma 3', ['Emma 1', 'Emma 2', 'emma 3']],
  ['Emma 1\nEmma 2\nBo\nCy K\nDi', ['Emma 1', 'Emma 2', 'Bo', 'Cy K', 'Di']],
  ['Emma B 6\nEmma K 7\nBo 6\nDi 6', ['Emma B', 'Emma K', 'Bo', 'Di']],
  [
    'Ana\nBen\nCarl\nDora\nEmil\nÉva\nFay\nGus',
    ['Ana', 'Ben', 'Carl', 'Dora', 'Emil', 'Éva', 'Fay', 'Gus'],
  ],
  [
    'Gus\nBen\nFay\nDora\nEmil\nAna\nIda\nCarl',
    ['Gus', 'Ben', 'Fay', 'Dora', 'Emil', 'Ana', 'Ida', 'Carl'],
  ],
  [
    'No.\tName\tNo.\tName\n1\tAda Abel\t3\tCy Reyes\n2\tBo Lind\t4\tDi Young',
    ['Ada Abel', 'Cy Reyes', 'Bo Lind', 'Di Young'],
  ],
  ['Nom;Prénom;;Nom;Prénom\nRoy;Léa;;Petit;Noé\nBlanc;Zoé', ['Léa Roy', 'Noé Petit', 'Zoé Blanc']],
  ['Ada Abel (ada@example.org)\nBo Lind', ['Ada Abel', 'Bo Lind']],
  ['Ada Abel ada@example.org\nBo Lind', ['Ada Abel', 'Bo Lind']],
  [
    'Surname\tPreferred name\tForename\nWeber\t\tAnna\nOkafor\tBenny\tBenjamin',
    ['Anna Weber', 'Benjamin Okafor'],
  ],
  [
    "Name\tEmail\tChild's name\nPat Abel\tp@example.org\tAda\nSam Lind\ts@example.org\tBo",
    ['Ada', 'Bo'],
  ],
  ['Boys\nBo Lind\nGirls\nAnna Weber 14/03/2019', ['Bo Lind', 'Anna Weber']],
  ['Jungen:\nBen\n\nMädchen (2)\nAna\nZoë', ['Ben', 'Ana', 'Zoë']],
  ['Silva, Ana\nSilva, Ben\nSilva, Zoë', ['Ana Silva', 'Ben Silva', 'Zoë Silva']],
  [
    'García López, Juan Carlos\nRuiz Díaz, Ana\nde la Cruz Gil, Eva',
    ['Juan Carlos García López', 'Ana Ruiz Díaz', 'Eva de la Cruz Gil'],
  ],
  ['序号\t姓名\t性别\n1\t李明\t男\n2\t王芳\t女\n3\t张伟\t男', ['李明', '王芳', '张伟']],
  ['№\tФамилия\tИмя\n1\tИванов\tПётр\n2\tПопова\tАня', ['Пётр Иванов', 'Аня Попова']],
  ['Boys: Bo, Cy\nGirls: Ada, Di', ['Bo', 'Cy', 'Ada', 'Di']],
  ['Tom Page\nJulia Child\nAl Herr', ['Tom Page', 'Julia Child', 'Al Herr']],
  ['李明 王芳 张伟', ['李明', '王芳', '张伟']],
  ['李明、王芳，张伟', ['李明', '王芳', '张伟']],
  ['1、李明\n2、王芳', ['李明', '王芳']],
  ['姓\t名\n山田\t花子\n佐藤\t蓮', ['山田 花子', '佐藤 蓮']],
  ['الاسم\nعلي، مريم، نور', ['علي', 'مريم', 'نور']],
  ['नाम\n१. आरव\n२. दीया', ['आरव', 'दीया']],
  ['علی\u200cرضا\nНаташа', ['علی\u200cرضا', 'Наташа']],
  ['Emma B.\nEmma 2\nEmma B.', ['Emma B.', 'Emma 2', 'Emma B.']],
  ['"Bobby" Hill\nAnne-Marie\nGrady', ['“Bobby” Hill', 'Anne-Marie', 'Grady']],
  ['José Ortega y Gasset\nAna Costa e Silva', ['José Ortega y Gasset', 'Ana Costa e Silva']],
  ['Ana\nBen\nKind\nDora', ['Ana', 'Ben', 'Kind', 'Dora']],
  ['Child 1\nChild 10', ['Child 1', 'Child 10']],
  ['Ana: violin\nBen - flute\nZoë', GIVEN],
  ['Mary Jane Watson', ['Mary Jane Watson']],
  ['<b>Ana</b>\n=SUM(A1)', ['<b>Ana</b>', '=SUM(A1)']],
])('keeps the names of %j', (text, names) => expect(read(text)).toEqual(quietly(names)));

test.each([
  ['Class 3B\nAna\nBen\nZoë\nTotal: 3', ['Class 3B', 'Total: 3']],
  ['Class 3B: Ana, Ben and Zoë.', ['Class 3B:']],
  ['Name\tAna\tBen\tZoë\nAge\t6\t7\t6', ['Name', 'Age 6 7 6']],
  [
    'Hello all!\nOur lot:\nAna\nBen\nZoë\nTeacher: Jane Hill',
    ['Hello all!', 'Our lot:', 'Teacher: Jane Hill'],
  ],
  ['Child\nAna\nBen\nZoë', ['Child']],
  ['Robins\n1. Ana\n2. Ben\n3. Zoë', ['Robins']],
  ['Robins\tAutumn\nName\tAge\nAna\t6\nBen\t7\nZoë\t6', ['Robins']],
  ['Adı\tYaş\nAna\t6\nBen\t7\nZoë\t6', ['Adı', 'the columns']],
  ['Ana 1/2/2019 Pat Lee\nBen 3/4/2019\nZoë 5/6/2019', ['Pat Lee']],
  ['Ana\nBen\nZoë\ndi@example.org', ['di@example.org']],
  [`Ana\nBen\nZoë\n${'x'.repeat(81)}`, [`${'x'.repeat(80)}…`]],
])('says what it leaves out of %j', (text, alerts) =>
  expect(read(text)).toEqual({ children: GIVEN, alerts }),
);

test.each([
  ['Ana Silva\nBen Hill\nViolins\nZoë Li', 'Violins'],
  ['Ana\nBen\nRED\nZoë', 'RED'],
  ['Name\tAge\nAna\t6\nRobins\nBen\t7', 'Robins'],
  ['Surname\tForename\tAge\nSilva\tAna\t6\nWeber\t\t6\nHill\tBen\t7', 'Weber'],
  ['Robins\n\nAna\nBen\nCarl\nDora', 'Robins'],
  ['Surname\tForename\tKnown as\nWeber\t\tAnni\nHill\tBen\t', 'Weber'],
  ['Child\tAge\nAda, Ben\t6\nBo\t7\nCy\t6', 'Ben Ada'],
  ['Anna Weber 6\nBo Lind\nCy Reyes', 'Anna Weber 6'],
  ['Anna Weber F\nBo Lind\nCy Reyes', 'Anna Weber F'],
  ['Ana\nBen\nCarl\nDora\nViolins\nEmil\nFay\nGus', 'Violins'],
  ['Ana Ben Carl Dora', 'Ana Ben Carl Dora'],
])('takes a line that is unlike the others, and points it out: %j', (text, odd) =>
  expect(read(text)).toEqual({ children: expect.arrayContaining([odd]), alerts: [odd] }),
);

test.each([
  ['Ana\tSilva\nBen\tHill', {}, 'Ana Silva|Ben Hill'],
  ['SILVA\tAna\nHILL\tBen', {}, 'Ana SILVA|Ben HILL'],
  ['Silva\tAna\nHill\tBen', { roles: ['family', 'given'] }, 'Ana Silva|Ben Hill'],
  ['Ana\tBen\nCarl\tDora', { isRun: true }, 'Ana|Ben|Carl|Dora'],
  ['Ana, Ben\nCarl, Dora', { isRun: true }, 'Ana|Ben|Carl|Dora'],
  ['Ana, Ben, Carl,\nDora, Emil', {}, 'Ana|Ben|Carl|Dora|Emil'],
  ['Ana, Ben, Carl\nDora, Emil, Fay', {}, 'Ana|Ben|Carl|Dora|Emil|Fay'],
  ['Ana, Ben\nCarl, Dora\nEmil, Fay', { isRun: true }, 'Ana|Ben|Carl|Dora|Emil|Fay'],
  [
    '1. Zoë, Ben\n2. Mia, Dora\n3. Emil, Al\n4. Bo, Cy',
    { isRun: true },
    'Zoë|Ben|Mia|Dora|Emil|Al|Bo|Cy',
  ],
  ['Abel, Ada\nChilds, Bo\nReyes, Cy\nYoung, Di', {}, 'Ada Abel|Bo Childs|Cy Reyes|Di Young'],
  ['Kind, Ada\nChild, Bo\nLast, Cy', {}, 'Ada Kind|Bo Child|Cy Last'],
  [
    'Abel, Ada\nLind, Bo, Jr.\nReyes Jr., Cy\nYoung, III, Di',
    {},
    'Ada Abel|Bo Lind Jr.|Cy Reyes Jr.|Di Young III',
  ],
  ['Abel, Ada', { isRun: false }, 'Ada Abel'],
  ['1\tAda Abel\t3\tCy Reyes\n2\tBo Lind', {}, 'Ada Abel|Cy Reyes|Bo Lind'],
  ['Silva, Ana\nBen Hill\nLi, Zoë', {}, 'Ana Silva|Ben Hill|Zoë Li'],
  ['Silva, Ana\tHill, Ben', {}, 'Ana Silva|Ben Hill'],
  ['Name\nAna\tSilva\nBen Hill\nZoë Li', {}, 'Ana Silva|Ben Hill|Zoë Li'],
  ['Name\tInscrit\nPat Abel\tAda\nSam Lind\tBo', { roles: ['none', 'whole'] }, 'Ada|Bo'],
])('asks about the columns of %j, and follows %j', (text, layout, names) => {
  const { children, alerts } = read(text, layout);
  expect([children.join('|'), alerts.at(-1)]).toEqual([names, 'the columns']);
});

test.each([
  ['blank lines', 'Robins\nZoë\nBen\n\nOwls\nDora\nCarl'],
  ['blank lines around them', 'Robins\n\nZoë\nBen\n\nOwls\n\nDora\nCarl'],
  ['indents', 'Robins\n  Zoë\n  Ben\nOwls\n  Dora\n  Carl'],
  ['the alphabet', 'Robins\nAna\nBen\nCarl\nOwls\nDora\nEmil\nFay'],
])('points out subheadings among first names by %s', (_, text) =>
  expect(read(text).alerts).toEqual(['Robins', 'Owls']),
);

test('a list past a limit is refused', () => {
  const lists = ['Ana\n'.repeat(201), 'Ana,'.repeat(201), 'a'.repeat(LONGEST_LIST + 1)];
  expect(lists.map(readNameList)).toEqual(['too-many', 'too-many', 'too-long']);
});

test('no name of any text is lost without an alert, and each has tidy spaces', () => {
  const noise = fc.constantFrom(...'"\t\n,;:|.1-() \u200b', 'Name', 'Surname', ' and ', '1/2/2019');
  const pieces = fc.array(fc.option(noise, { freq: 3 }), { maxLength: 20, size: 'max' });
  fc.assert(
    fc.property(pieces, (list) => {
      const text = list
        .map((piece, place) => piece ?? ` Zo${'bcdfghjklmnpqrstvwxz'[place]}a `)
        .join('');
      const { children, alerts } = read(text);
      for (const name of children) expect(name).toMatch(/^\S+( \S+)*$/);
      if (alerts.length > 0) return;
      const shown = entriesOf(readNameList(text), readNameList(text).layout).map(
        ({ name }) => name,
      );
      for (const line of text.split('\n').filter((each) => each.includes('Zo')))
        expect(
          line.match(/Zo.a/g).some((name) => shown.join().includes(name)),
          line,
        ).toBe(true);
    }),
    { numRuns: 1000 },
  );
});
