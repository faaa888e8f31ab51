import fc from "fast-check";
import { expect, test } from "vitest";
import { generate_tree } from "../../pkg/node.js";
import { excerptAround, restOfLine } from "../src/shell/places";
import { solve } from "./support";

test("the place that the core refuses is the place that is marked for editing", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 900 }),
      fc.nat(),
      fc.constantFrom("\n", "\r\n", "\r", "\u2028", " "),
      fc.constantFrom("", "\uFEFF"),
      (nodes, pick, lineEnd, start) => {
        const lines = generate_tree("path", nodes, 1).trim().split("\n");
        lines[2 + (pick % (nodes - 1))] += "😀";
        const text = start + lines.join(lineEnd);
        let place;
        try {
          solve(text);
        } catch (refusal) {
          place = refusal.place;
        }
        const { marked, ...excerpt } = excerptAround(text, place);
        expect(text.slice(marked.start, marked.end)).toMatch(/^\d+😀/);
        expect(marked.start).toBe(restOfLine(text, place).start);
        expect([excerpt.start, marked.start, marked.end, excerpt.end]).toEqual(
          [excerpt.start, marked.start, marked.end, excerpt.end].sort((a, b) => a - b),
        );
        expect(excerpt.end - excerpt.start).toBeLessThan(3100);
      },
    ),
  );
});
