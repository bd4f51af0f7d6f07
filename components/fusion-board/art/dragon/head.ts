import { ink } from '../../../core/art/colour.ts';
import { flat, part } from '../../../core/art/paint.ts';
import { place, type Art, type Placement } from '../drawing.ts';
import { THORN, type Breed } from './breed.ts';
import { face, snoutOf, type Mood } from './face.ts';
import type { Level } from './poses.ts';

const BEARD = 'M-15 0Q-20 16-10 22Q-10 32-2 38Q-2 28 6 24Q16 14 13 2Z';

function skull(snout: number, jaw: number): string {
  const crown = 'M-36-4C-38-24-20-36 2-36C26-37 42-20 42 2';
  const cheek = `C${44 + jaw} 24 28 ${37 + jaw} 2 ${38 + jaw}`;
  const chin = `C-12 ${39 + jaw} ${-24 - snout} ${39 + jaw} ${-36 - snout} ${34 + jaw}`;
  const nose = `C${-49 - snout} ${29 + jaw} ${-53 - snout} 14 ${-48 - snout} 6`;
  const bridge = `C${-45 - snout} 0 ${-41 - snout / 2} 0-36-4Z`;
  return crown + cheek + chin + nose + bridge;
}

/** A head about 100 units wide around 0,0, facing left. Its ornaments grow with its level. */
export function head(breed: Breed, level: Level, mood: Mood, outline: number): Art {
  const { coat } = breed;
  const at = (placement: Placement, art: Art): Art => place(placement, art, outline);
  const snout = snoutOf(breed, level);
  const hornSize = 0.42 + 0.2 * level;
  const mane: Placement[] = [
    [26, 22, 0.22 * level, 128],
    [8, 30, 0.2 * level, 160],
    [-18, 33, 0.9, 168],
  ];
  const eldersMark = breed.bearded
    ? at([-20, 34], part(BEARD, coat.belly, ink(coat.skin)))
    : at([-39 - snout, 0, 0.46, -24], part(THORN, coat.horn, ink(coat.skin)));

  return at(
    [0, 0],
    [
      mane.slice(0, level > 3 ? level - 2 : 0).map((tuft) => at(tuft, breed.spike)),
      at([-17, -28, hornSize * 0.88, -26], breed.horn),
      at([34, 0, 0.62 + 0.11 * level, 68], breed.ear),
      at([0, -32, 0.5 + 0.12 * level], breed.crest),
      part(skull(snout, breed.jaw ?? 0), coat.skin),
      at([22, -27, hornSize, 14], breed.horn),
      flat('M-26-20Q-19-31-5-31Q-15-26-20-18Z', '#fff', 0.5),
      at([-3, -23, 0.62], breed.marking),
      face(breed, level, mood),
      level === 5 ? eldersMark : undefined,
    ],
  );
}
