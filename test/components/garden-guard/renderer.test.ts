import { expect } from 'chai';
import { Layout } from '../../../src/games/garden-guard/canvas/layout.ts';
import { Renderer } from '../../../src/games/garden-guard/canvas/renderer.ts';
import { scene, zombie } from '../../unit/garden-guard/scenes.ts';

const layout = new Layout(376, 683, 5);

function showsZombieAt(canvas, x) {
  const density = canvas.width / layout.width;
  const foot = layout.footOf({ lane: 4, x });
  const head = [foot.x * density, (foot.y - 70 * layout.unit) * density];
  return canvas.getContext('2d').getImageData(...head, 1, 1).data[3] === 255;
}

describe('the renderer', () => {
  it('draws a zombie where it stands, at the screen’s density, and wipes where it stood', () => {
    const [backdrop, front] = [0, 1].map(() => document.createElement('canvas'));
    const renderer = new Renderer({ backdrop, front }, layout, 'endless', 2);
    const shownAfter = (x) => {
      renderer.draw(scene('endless', { zombies: [zombie('sleepy', x, 4)] }));
      return [6000, 2000].map((each) => showsZombieAt(front, each));
    };
    expect(shownAfter(6000)).to.eql([true, false]);
    expect(shownAfter(2000)).to.eql([false, true]);
    expect(front.width).to.equal(752);
    renderer.dispose();
  });
});
