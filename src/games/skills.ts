import type { Skill } from '../listening/report/skill.ts';

/** What each listening game tells the overview. */
export const SKILLS: readonly Skill[] = Object.values(
  import.meta.glob<Skill>('./*/report/skill.ts', { eager: true, import: 'skill' }),
);
