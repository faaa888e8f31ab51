import fc from "fast-check";
import { expect, test } from "vitest";
import { pack } from "../src/base/packing";
import { openLink, writeLink } from "../src/link/link";
import { fragmentsIn, openFirst } from "../src/link/loose-link";
import { jobs } from "../src/worker/jobs";
import { sourceOf } from "./support";

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const id = fc.integer({ min: 1, max: 1e7 });
const text = fc.record({ id: fc.constant(expect.any(String)), value: fc.string({ unit: "grapheme" }) });

const anyOpening = fc.record({
  problem: fc.constant("tree"),
  mode: fc.constantFrom("explore", "lesson", "figure", "lesson-figure"),
  session: fc.record({
    input: fc.oneof(
      text,
      fc.record({ problem: fc.constant("tree"), shape: fc.constant("path"), nodes: id, seed: fc.nat() }),
    ),
    answer: text,
    step: maybe(id),
    case: maybe(id),
    selected: maybe(id),
    isSelectedAbove: maybe(fc.constant(true)),
    showsOtherChoice: maybe(fc.constant(true)),
    whatIf: maybe(fc.record({ root: id, asListed: fc.boolean(), flips: fc.array(id) })),
  }),
});

test("a link opens what it was written from", () =>
  fc.assert(
    fc.asyncProperty(anyOpening, async (opening) => {
      expect(await openLink(await writeLink(opening), "vote")).toEqual(opening);
    }),
  ));

test("a link cut anywhere is told to be broken", () =>
  fc.assert(
    fc.asyncProperty(anyOpening, fc.nat(), async (opening, cut) => {
      const fragment = await writeLink(opening);
      const { session } = await openLink(fragment.slice(0, cut % fragment.length), "tree");
      expect(session).toMatchObject({
        input: { value: "" },
        missing: { why: { kind: "linkDamaged" } },
      });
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
        const fragment = await writeLink(opening);
        const at = place % fragment.length;
        const { session } = await openLink(
          fragment.slice(0, at) + piece + fragment.slice(at + removed),
          "tree",
        );
        fc.pre(!String(session.input.value).startsWith("shape="));
        expect(session.input).toEqual(session.missing ? { id: "", value: "" } : opening.session.input);
      },
    ),
  ));

test("a recipe whose field was renamed from g to d is refused as an input", async () => {
  const session = { input: { problem: "tree", shape: "path", nodes: 1, seed: 0 }, answer: { value: "" } };
  const fragment = await writeLink({ problem: "tree", session });
  const { input } = (await openLink(fragment.replace("&g=", "&d="), "tree")).session;
  for (const solve of [jobs.tree, jobs.vote])
    expect(() => solve(sourceOf(input.value))).toThrow(
      expect.objectContaining({
        reasons: [expect.objectContaining({ english: expect.stringContaining("found “shape=") })],
      }),
    );
});

test("nothing is packed past its limits", async () => {
  const packed = (text) => pack(text, { maxBytes: 1000, maxLength: 100 });
  expect(await packed("1".repeat(1000))).toBeDefined();
  expect(await packed("é".repeat(501))).toBeUndefined();
  expect(await packed(Array.from({ length: 200 }, (_, number) => number).join(" "))).toBeUndefined();
});

test("a whole link opens whatever words are around it, and however mail has wrapped it", () =>
  fc.assert(
    fc.asyncProperty(
      anyOpening,
      fc.constantFrom("", "look: <", "看这个\n", "Hi Sam,\n\nit fails on ", "[it]("),
      fc.constantFrom(
        "",
        "\n",
        ".",
        "...",
        ">",
        "). Why?",
        "\nthanks",
        "\n\nthanks\nSam",
        "\nwhy is that",
        "。谢谢",
        "_",
      ),
      fc.constantFrom("", "\n", "\r\n", "\n> "),
      async (opening, before, after, lineEnd) => {
        const link = `file:///C:/My files/index.html#${await writeLink(opening)}`.replace(
          /.{45}/g,
          `$&${lineEnd}`,
        );
        expect(await openFirst(fragmentsIn(before + link + after), "vote")).toEqual(opening);
      },
    ),
  ));

test("an input is not taken for a link", () => {
  expect(fragmentsIn("Input #1\n2\n1 2\n1 1")).toEqual([]);
});
