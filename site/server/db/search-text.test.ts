import { expect, it } from 'vitest';
import { searchText, searchWords } from './search-text';

const finds = (fields, search) => searchWords(search).every((word) => searchText(fields, []).includes(word));

it.each([
  [
    { firstName: 'José', lastName: 'Müller' },
    ['jose muller', 'Müller José', 'MULLER, Jose\u0301'],
    ['jose miller', 'semu'],
  ],
  [
    { firstName: 'Sean', lastName: 'O’Neil', company: 'The "Big" Firm' },
    [
      '"sean o\'neil"',
      '“Sean O’Neil” firm',
      '„sean“',
      '« firm »',
      "'sean'",
      '‘Sean O’Neil’',
      '"sean',
      'The "Big" Firm',
    ],
    ['"o\'neil sean"', '"sean" small'],
  ],
  [{ name: 'Jose Muller' }, ['José Müller'], []],
  [{ name: 'Sean O’Neil' }, ["o'neil", 'O´Neil', 'oneil', 'o neil', "o'"], ["d'neil"]],
  [{ name: 'Sean ONeil' }, ['O’Neil'], ["'"]],
  [{ firstName: '太郎', lastName: '田中' }, ['田中太郎', '太郎田中', '田中\u3000太郎'], ['田中次郎']],
  [{ name: '田中\u3000太郎' }, ['田中太郎', '太郎田中'], []],
  [{ name: '田中太郎' }, ['田中 太郎'], []],
  [{ firstName: '민준', lastName: '김' }, ['김민준'], ['기']],
  [{ firstName: 'タロウ', lastName: 'ﾔﾏﾀﾞ' }, ['ヤマダタロウ', 'やまだ'], ['ヤマタ']],
  [{ company: 'ＡＣＭＥ １２' }, ['acme 12'], []],
  [{ name: 'Łukasz Sørensen-Nguyễn Đặng' }, ['lukasz sorensen–nguyen dang'], []],
  [{ name: 'Işık İnan' }, ['isik inan'], []],
  [{ name: '\u200fأَحْمَـد' }, ['احمد'], []],
  [{ name: 'कुमार' }, ['कुमार'], ['कमर']],
  [{ phone: '+49 (30) 12-34' }, ['+49301234', '30 12'], []],
  [{ email: 'a@xn--mller-kva.example' }, ['a@müller.example', 'xn--mller'], []],
])('finds %j by %j, and not by %j', (fields, found, missed) => {
  expect([...found, ...missed].filter((search) => finds(fields, search))).toEqual(found);
});
