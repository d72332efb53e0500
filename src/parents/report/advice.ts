// The button that does the overview's one thing, and the step that comes next.
import { msg, str } from '@lit/localize';
import { GAMES } from '../../games/registry.ts';
import { REPORTS } from '../../games/reports.ts';
import { SKILLS } from '../../games/skills.ts';
import type { Overview } from './overview.ts';
import { SKILL_IDS, type SkillId } from '../../listening/report/skill.ts';

export const gameOf = (id: SkillId): (typeof GAMES)[number] | undefined =>
  GAMES.find((game) => SKILLS.some((skill) => skill.id === id && skill.game === game.id));

export function actionLink({ action, focus, skills }: Overview): { label: string; route: string } {
  const game = gameOf(focus);
  if (action === 'lesson' || !game) return { label: msg('Start today’s lesson'), route: '#/today' };
  const isCheck = action === 'volume' || skills[focus].step === undefined;
  const options = REPORTS.get(game.id)?.routes?.[isCheck ? 'check' : 'next'];
  const title = game.title();
  return {
    label: {
      play: msg(str`Play ${title}`),
      together: msg(str`Play ${title} together`),
      volume: msg(str`Measure again with ${title}`),
    }[action],
    route: options ? `#/${game.id}?${options}` : `#/${game.id}`,
  };
}

/** For paper, which has no button: the step in hand of the skill in focus, or else of another. */
export function stepInHand({ action, focus, skills }: Overview): string | undefined {
  const id = (action === 'lesson' ? [focus, ...SKILL_IDS] : [focus]).find(
    (each) => skills[each].step && skills[each].direction !== 'off',
  );
  const game = id && gameOf(id);
  const step = id && skills[id].step;
  const name = game && step && REPORTS.get(game.id)?.stepName?.(step - 1);
  return name ? msg(str`Next in ${game.title()} is step ${step}: ${name}`) : undefined;
}
