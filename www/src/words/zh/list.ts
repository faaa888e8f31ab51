import { grouped, type Logo, type Some } from "../sentence";

const ITEMS = new Intl.ListFormat("zh-Hans", { style: "narrow" });
export const list = ({ ids, more }: Some<Logo>): string =>
  ITEMS.format(ids.map(String)) + (more > 0 ? ` 等 ${grouped(ids.length + more)} 个` : "");
