export function encode(text: string): string {
  let result = "";
  for (let start = 0, end = 0; start < text.length; start = end) {
    while (end < text.length && text[end] === text[start]) end++;
    result += end - start > 1 ? `${end - start}${text[start]}` : text[start];
  }
  return result;
}
