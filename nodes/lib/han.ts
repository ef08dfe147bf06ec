const HAN = /\p{Script=Han}/u;

export const hasHan = (text: string): boolean => HAN.test(text);

/** Gives text in simplified characters. */
export type Simplify = (text: string) => string;

let converter: Promise<Simplify> | undefined;

export function loadSimplify(): Promise<Simplify> {
  return (converter ??= import('opencc-js/t2cn').then(({ Converter }) => {
    const convert = Converter({ from: 'tw', to: 'cn' });
    return (text) => (hasHan(text) ? convert(text) : text);
  }));
}
