import { expect } from 'chai';
import { render } from 'lit';
import { game } from '../../../src/games/picture-pairs/game.ts';
import { PICTURE_SETS } from '../../../src/games/picture-pairs/sets/sets.ts';
import { at, paintArt } from '../../../src/games/picture-pairs/share/paint.ts';
import { perfectTap } from '../../support/pairs-moves.ts';
import { Bench } from '../../support/rules-bench.ts';

const { rules, view } = game;
const begin = (route = {}, seed = 7) =>
  new Bench(rules, rules.start(rules.readOptions(route, []), seed));

function pixelsOf(size: number, paint: (pen: CanvasRenderingContext2D) => void) {
  const pen = Object.assign(document.createElement('canvas'), {
    width: size,
    height: size,
  }).getContext('2d')!;
  paint(pen);
  return pen.getImageData(0, 0, size, size).data;
}

async function posterPixels(state) {
  const image = await createImageBitmap((await view.share(state)).picture);
  return pixelsOf(image.width, (pen) => pen.drawImage(image, 0, 0));
}

const sameBytes = (a, b) => a.every((byte, index) => byte === b[index]);

before(async () => {
  const tokens = new CSSStyleSheet();
  await tokens.replace(await (await fetch('/src/ui/tokens.css')).text());
  document.adoptedStyleSheets = [tokens];
});

describe('a shared result', () => {
  it('tells the score, the time left and the flips, with the options of the same board', async () => {
    const bench = begin({ set: 'food' });
    bench.wait(17_000);
    const { text, route } = await view.share(bench.playOut(perfectTap));
    expect(text).to.equal(
      'Picture Pairs: Classic, 16 cards, against the clock. Score: 8 of 8 pairs. Time left: 42 s. Flips: 16. Stars: 3 of 3. Try the same board!',
    );
    expect(route).to.deep.equal({ level: 'classic', set: 'food', clock: 'on', players: '1' });
  });

  it('tells how far a lost game got', async () => {
    const bench = begin();
    for (let flips = 0; flips < 5; flips++) bench.move(perfectTap);
    bench.wait(61_000);
    expect((await view.share(bench.state)).text).to.include(
      'Score: 2 of 8 pairs. Time left: 0 s. Flips: 5. Try',
    );
  });

  it("tells two players' pairs, and no time", async () => {
    const { text } = await view.share(begin({ players: '2' }).playOut(perfectTap));
    expect(text).to.include('two players. Score: 8 to 0. Flips: 16.');
  });

  it("comes with a square PNG in the game's colour", async () => {
    const state = begin().playOut(perfectTap);
    const { picture } = await view.share(state);
    const { width, height } = await createImageBitmap(picture);
    expect([picture.type, width, height]).to.deep.equal(['image/png', 1080, 1080]);
    const [red, green, blue, alpha] = await posterPixels(state);
    expect([red, alpha]).to.deep.equal([255, 255]);
    expect(green).to.be.within(176, 192);
    expect(blue).to.be.within(153, 174);
  });

  it('pictures the time left, and gives away nothing of the deal', async () => {
    const slower = begin();
    slower.wait(9000);
    const poster = await posterPixels(begin().playOut(perfectTap));
    expect(sameBytes(poster, await posterPixels(slower.playOut(perfectTap)))).to.equal(false);
    expect(sameBytes(poster, await posterPixels(begin({}, 8).playOut(perfectTap)))).to.equal(true);
  });
});

it('traces every picture onto a canvas as the browser would draw it', async () => {
  const size = 96;
  for (const { art, name } of Object.values(PICTURE_SETS).flatMap(({ pictures }) => pictures)) {
    const holder = document.createElement('div');
    render(art, holder);
    const image = new Image();
    const source = new XMLSerializer().serializeToString(holder.querySelector('svg')!);
    image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
    await image.decode();
    const onGrey = (paint) =>
      pixelsOf(size, (pen) => {
        pen.fillStyle = 'grey';
        pen.fillRect(0, 0, size, size);
        paint(pen);
      });
    const drawn = onGrey((pen) => pen.drawImage(image, 0, 0, size, size));
    const traced = onGrey((pen) =>
      at(pen, size / 2, size / 2, () => paintArt(pen, art, size, 'black')),
    );
    const wrong = traced.filter((byte, index) => Math.abs(byte - drawn[index]) > 48);
    expect(wrong.length / traced.length, name()).to.be.below(0.002);
  }
});
