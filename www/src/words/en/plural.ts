import { grouped } from "../sentence";

const PLURALS = new Intl.PluralRules("en");
export const plural = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${PLURALS.select(count) === "one" ? "" : "s"}`;
