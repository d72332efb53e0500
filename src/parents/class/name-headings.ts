// The headings that class lists put over their columns, in lower case and without accents or spaces.
// They are matched whatever the app's language, as a teacher's list may be in another.

export type Heading = 'given' | 'family' | 'whole';

const HEADINGS: Record<Heading, string> = {
  given: `first firstname given givenname forename christianname preferredname fname vorname rufname
    prenom primernombre nombredepila primeironome nomeproprio voornaam fornamn imie имя 名 名字
    الاسمالأول पहलानाम`,
  family: `last lastname surname familyname lname nachname familienname zuname nomdefamille apellido
    primerapellido sobrenome apelido ultimonome cognome achternaam efternamn nazwisko фамилия 姓 姓氏
    اسمالعائلة اللقب उपनाम`,
  whole: `name namen fullname student pupil child children kid learner kind kinder schuler schulerin
    schulerinnen schulername nom nomcomplet nomdeleleve eleve enfant nombre nombrecompleto
    nombredelalumno nombreyapellido apellidosynombre alumno alumna estudiante nome nomecompleto nomedoaluno
    aluno aluna crianca alunno naam leerling фио 姓名 学生 学生姓名 名前 氏名 なまえ الاسم اسم اسمالطالب नाम छात्र छात्रकानाम`,
};

const plain = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '');

const KINDS = new Map(
  Object.entries(HEADINGS).flatMap(([kind, words]) =>
    words.split(/\s+/).map((word) => [plain(word), kind as Heading]),
  ),
);

/** As in "Student's first name" and "Legal surname". */
const WHOSE = /^(student|pupil|child|learner|legal)s?(?=.)/;

export function headingOf(cell: string): Heading | undefined {
  // As in "Name (in full)", "Schüler/in" and "Surname, first name".
  const word = plain(cell.split(/[,/(]/)[0] ?? '');
  const forms = [word, word.replace(WHOSE, '')].flatMap((form) => [form, form.replace(/s$/, '')]);
  return forms.map((form) => KINDS.get(form)).find(Boolean);
}
