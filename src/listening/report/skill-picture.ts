import brain from 'icon:fluent-emoji-flat/brain';
import ear from 'icon:fluent-emoji-flat/ear';
import microphone from 'icon:fluent-emoji-flat/microphone';
import notes from 'icon:fluent-emoji-flat/musical-notes';
import mountain from 'icon:fluent-emoji-flat/snow-capped-mountain';
import type { TemplateResult } from 'lit';
import type { SkillId } from './skill.ts';

export const SKILL_PICTURES: Readonly<Record<SkillId, TemplateResult>> = {
  difference: ear,
  memory: brain,
  direction: mountain,
  tune: notes,
  voice: microphone,
};
