import { expect, test } from 'vitest';
import { readCpf, readEmail } from './payer.ts';

test.each(['529.982.247-25', '52998224725', ' 529 982 247 25 '])('the CPF "%s" is read', (text) => {
  expect(readCpf(text)).toBe('52998224725');
});

test('a check digit of ten is written as zero', () => {
  expect(readCpf('123.456.789-09')).toBe('12345678909');
});

test.each(['', '529.982.247-15', '529.982.247-24', '111.111.111-11', '5299822472', '52998224725x'])(
  '"%s" is not a CPF',
  (text) => expect(readCpf(text)).toBeUndefined(),
);

test('an e-mail loses its spaces and capitals, and must have a domain', () => {
  expect(readEmail(' Ana.B+pix@Exemplo.com.br ')).toBe('ana.b+pix@exemplo.com.br');
  expect(['ana', 'ana@exemplo', 'a na@b.com', 'a@b..com'].filter((it) => readEmail(it))).toEqual(
    [],
  );
});
