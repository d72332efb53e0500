// The words that class lists have besides names. They are matched whatever the app's language, as a
// teacher's list may be in another. A word that is missing here costs the teacher a tap, no more.

export interface Heading {
  readonly kind: 'given' | 'family' | 'whole' | 'preferred';
  /** It says that the name is the child's, as "Pupil" does and "Name" does not. */
  readonly isChilds: boolean;
  /** The same for the columns of two lists that stand side by side. */
  readonly key: string;
}

/** In lower case and without accents. */
const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|(?<=\p{L})['’]s\b|\([^()]*\)|[/*](?:in|innen|a)\b/gu, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

function oneOf(list: string): (word: string) => boolean {
  const words = new Set(wordsOf(list));
  return (word) => words.has(word);
}

const isGiven = oneOf(`first firstname given givenname forename forenames christian fname vorname
  vornamen prénom prénoms pila próprio voornaam förnamn imię имя 名 名字 الأول पहला`);
const isFamily = oneOf(`last lastname surname surnames family familyname lname nachname familienname
  zuname famille apellido apellidos sobrenome apelido último cognome achternaam efternamn nazwisko
  фамилия 姓 姓氏 العائلة اللقب उपनाम`);
const isPreferred = oneOf('preferred known nickname rufname roepnaam');
const isWhole = oneOf(`name names fullname namen nom noms nombre nombres nome nomes naam namn фио
  姓名 学生姓名 名前 氏名 なまえ 이름 성명 الاسم اسم नाम`);
const GROUPS = `boy boys girl girls jungen jungs mädchen garçons filles niños niñas chicos chicas
  meninos meninas jongens meisjes мальчики девочки 男生 女生 男子 女子 أولاد بنات लड़के लड़कियाँ`;
const isChild = oneOf(`${GROUPS} student students studentname pupil pupils child children kid kids
  learner learners kind kindes kinder schüler schülers schülerin schülerinnen schülername élève élèves
  enfant enfants alumno alumna alumnos estudiante niño aluno aluna alunos criança alunno leerling
  ученик 学生 الطالب छात्र`);
const isFiller =
  oneOf(`full legal of the your what is as and des der und de l du et complet del la y
  primer completo do da e primeiro van i का`);

const COLLECTIVES = `${GROUPS} class classes group team table term school primary elementary list
  register roster teacher parent mother father guardian email phone notes klasse gruppe schule
  grundschule 班级`;
const isCollective = oneOf(COLLECTIVES);
/** Some are surnames, as in "Tom Page". */
const isOpening = oneOf(`${COLLECTIVES} grade year years room total page mr mrs ms miss dear hello
  thanks regards date dob age sex gender male female yes klassenliste liste gesamt seite lehrer lehrerin
  klassenlehrerin frau herr hallo alter jahre geschlecht männlich weiblich classe groupe école
  enseignant enseignante mme madame monsieur sexe bonjour merci clase grupo curso grado colegio escuela
  lista profesor profesora maestra sra hola gracias edad sexo turma escola professor professora idade
  scuola klas groep juf klasa класс 性别 الصف कक्षा`);

/** What a cell says of the names under it, if it is such a heading. */
export function headingOf(cell: string): Heading | undefined {
  const words = wordsOf(cell).filter((word) => !isFiller(word));
  const kinds = [isGiven, isFamily, isPreferred, isWhole, isChild];
  if (words.length === 0 || !words.every((word) => kinds.some((is) => is(word)))) return undefined;
  const [given, family, preferred] = kinds.map((is) => words.some(is));
  return {
    kind: preferred ? 'preferred' : given === family ? 'whole' : given ? 'given' : 'family',
    isChilds: words.some(isChild),
    key: words.filter((word) => !isChild(word)).join(),
  };
}

/** These head a column, and are also somebody's name. */
export const isAlsoAName = (cell: string): boolean => /^(?:kind|child|last|given)$/i.test(cell);

/** A title, a subheading, a grown-up or a greeting. Chinese has no spaces, so its endings tell. */
export const isOtherText = (text: string): boolean =>
  wordsOf(text).some((word, place) => (place === 0 ? isOpening : isCollective)(word)) ||
  /(?:班|名单|老师|[:!?])$/.test(text);

export const monthNames = (): string[] =>
  ['en', 'de', 'fr', 'es', 'pt'].flatMap((language) =>
    (['long', 'short'] as const).flatMap((month) => {
      const names = new Intl.DateTimeFormat(language, { month });
      return Array.from({ length: 12 }, (_, each) => names.format(new Date(2000, each, 15)));
    }),
  );

/** "Y" and "e" also stand inside Spanish and Portuguese surnames, so they count only between single words. */
export const AND = /(?:^| )(?:and|und|et|&) |(?<=^\S+) [ye] (?=\S+$)/;
