import { expect } from 'chai';
import { Layout } from '../../../src/games/garden-guard/canvas/layout.ts';
import { Renderer } from '../../../src/games/garden-guard/canvas/renderer.ts';
import { scene, zombie } from '../../unit/garden-guard/scenes.ts';

const layout = new Layout(376, 683, 5);

/** So many zombies in the first lane, and one alone in the last. */
const gardenOf = (count, x) =>
  scene('endless', {
    zombies: [
      ...Array.from({ length: count }, () => zombie('sleepy', 8000, 0)),
      zombie('sleepy', x, 4),
    ],
  });

function showsZombieAt(canvas, x) {
  const density = canvas.width / layout.width;
  const foot = layout.footOf({ lane: 4, x });
  const head = [foot.x * density, (foot.y - 70 * layout.unit) * density];
  return !canvas.hidden && canvas.getContext('2d').getImageData(...head, 1, 1).data[3] === 255;
}

describe('the renderer', () => {
  it('draws a crowd more plainly on a slow device, never blank, and recovers as it thins', async () => {
    const [backdrop, crowd, front] = [0, 1, 2].map(() => document.createElement('canvas'));
    const renderer = new Renderer({ backdrop, crowd, front }, layout, 'endless', 2);
    async function drawSlowly(garden, frames, check = () => {}) {
      for (let frame = 0; frame < frames; frame++) {
        await new Promise((resolve) => setTimeout(resolve, 30));
        renderer.draw(garden);
        check();
      }
    }

    await drawSlowly(gardenOf(150, 6000), 12, () => {
      expect([crowd, front].filter((canvas) => showsZombieAt(canvas, 6000))).to.have.length(1);
    });
    expect([crowd.hidden, front.width]).to.deep.equal([false, 376]);

    await drawSlowly(gardenOf(150, 2000), 4);
    expect([6000, 2000].map((x) => showsZombieAt(crowd, x))).to.deep.equal([false, true]);

    // A device so slow that every frame has a step of the rules.
    for (let step = 1; step <= 6; step++)
      await drawSlowly({ ...gardenOf(150, 4000), timeMs: step * 50 }, 1);
    expect([2000, 4000].map((x) => showsZombieAt(crowd, x))).to.deep.equal([false, true]);

    await drawSlowly(gardenOf(5, 2000), 1);
    expect([crowd.hidden, front.width, showsZombieAt(front, 2000)]).to.deep.equal([
      true,
      752,
      true,
    ]);
    renderer.dispose();
  });
});
