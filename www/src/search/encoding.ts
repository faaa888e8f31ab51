// A source that was not saved as UTF-8 can be opened again in the encoding that its user names.

import { type Text, textOf } from "../session/text";
import { forgetters } from "../storage/store";

export const ENCODINGS = {
  "utf-8": "UTF-8",
  gbk: "GBK (中文)",
  big5: "Big5 (中文)",
  "euc-kr": "EUC-KR (한국어)",
  "windows-1256": "Windows-1256 (فارسی)",
};

interface SourceFile {
  file: File;
  encoding: string;
}

/** By the id of its text, so that an edit ends the offer and is never lost to it. */
const garbled = new Map<string, SourceFile>();
forgetters.push(() => garbled.clear());

export const garbledFile = ({ id }: Text): SourceFile | undefined => garbled.get(id);

export function programFrom(file: File, source: string, encoding = "utf-8"): Text {
  const program = textOf(source);
  if (encoding !== "utf-8" || source.includes("\uFFFD")) garbled.set(program.id, { file, encoding });
  return program;
}

export const reopened = async ({ file }: SourceFile, encoding: string): Promise<Text> =>
  programFrom(file, new TextDecoder(encoding).decode(await file.arrayBuffer()), encoding);
