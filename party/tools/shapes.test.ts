import { expect, test } from 'vitest';
import shapes from '../api/reference/shapes.generated.json';
import { deriveShapes } from './shapes.ts';

test('the reference says what the types say. If not, run `npm run reference`', () => {
  expect(shapes).toEqual(deriveShapes());
});
