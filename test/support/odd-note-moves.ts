export const rightAnswer = ({ phase, question }) =>
  phase === 'asking' ? { type: 'answer', bird: question.oddBird } : undefined;

export const wrongAnswer = ({ phase, question }) =>
  phase === 'asking' ? { type: 'answer', bird: (question.oddBird + 1) % 3 } : undefined;
