import fc from "fast-check";
import { expect, test } from "vitest";
import { openLink, pastedFragment, writeLink } from "../src/link/link";
import { jobs } from "../src/worker/jobs";
import "./support";

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const id = fc.integer({ min: 1, max: 1e7 });
const text = fc.string({ unit: "grapheme" });

const anyOpening = fc.record({
  problem: fc.constant("tree"),
  session: fc.record({
    input: fc.oneof(
      text,
      fc.record({ problem: fc.constant("tree"), shape: fc.constant("path"), nodes: id, seed: fc.nat() }),
    ),
    answer: text,
    step: maybe(id),
    case: maybe(id),
    whatIf: maybe(fc.record({ root: id, asListed: fc.boolean(), flips: fc.array(id) })),
  }),
});

test("a link opens what it was written from", () =>
  fc.assert(
    fc.asyncProperty(anyOpening, async (opening) => {
      expect(await openLink(await writeLink(opening, 1e6), "vote")).toEqual(opening);
    }),
  ));

test("a link cut anywhere is told to be broken", () =>
  fc.assert(
    fc.asyncProperty(anyOpening, fc.nat(), async (opening, cut) => {
      const fragment = await writeLink(opening, 1e6);
      const { session } = await openLink(fragment.slice(0, cut % fragment.length), "tree");
      expect(session).toMatchObject({ input: "", missing: expect.stringContaining("cut short") });
    }),
  ));

test("an altered link never throws, and never opens another input", () =>
  fc.assert(
    fc.asyncProperty(
      anyOpening,
      fc.nat(),
      fc.nat(2),
      fc.constantFrom(..."Az9-_&=%#+. é", "", "&d=", "%00"),
      async (opening, place, removed, piece) => {
        const fragment = await writeLink(opening, 1e6);
        const at = place % fragment.length;
        const { session } = await openLink(
          fragment.slice(0, at) + piece + fragment.slice(at + removed),
          "tree",
        );
        fc.pre(!String(session.input).startsWith("shape="));
        expect(session.input).toEqual(session.missing ? "" : opening.session.input);
      },
    ),
  ));

test("a recipe whose field was renamed from g to d is refused as an input", async () => {
  const session = { input: { problem: "tree", shape: "path", nodes: 1, seed: 0 }, answer: "" };
  const fragment = await writeLink({ problem: "tree", session }, 1e6);
  const { input } = (await openLink(fragment.replace("&g=", "&d="), "tree")).session;
  for (const solve of [jobs.tree, jobs.vote]) expect(() => solve(input)).toThrow("found “shape=");
});

test("no link is written past its limits", async () => {
  const link = (input, maxBytes) =>
    writeLink({ problem: "tree", session: { input, answer: "" } }, 100, maxBytes);
  expect(await link("1".repeat(1000), 1000)).toBeDefined();
  expect(await link("é".repeat(501), 1000)).toBeUndefined();
  expect(await link(Array.from({ length: 200 }, (_, number) => number).join(" "), 1000)).toBeUndefined();
});

test("a pasted link is told from an input", () => {
  for (const link of [
    "#v=1&d=x",
    " https://example.org/a/#v=1&d=x\n",
    "file:///C:/My files/index.html#v=1&d=x",
  ]) {
    expect(pastedFragment(link)).toBe("v=1&d=x");
  }
  for (const text of [
    "look: <https://example.org/#v=1&d=x>",
    "https://example.org/#v=1&d=x.",
    "#v=1&\nd=x",
  ]) {
    expect(pastedFragment(text)).toBe("v=1&d=x");
  }
  expect(pastedFragment("Input #1\n2\n1 2\n1 1")).toBeUndefined();
});
