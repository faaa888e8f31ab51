import type { JSX } from "preact";
import { grouped } from "../words/sentence";

const [WIDTH, HEIGHT] = [240, 70];

/** A slow program's work against the size of the tree. */
export function GrowthPlot({ points }: { points: [nodes: number, ms: number][] }): JSX.Element {
  const [mostNodes, mostMs] = points[points.length - 1];
  const placed = points.map(([nodes, ms]) => [(WIDTH * nodes) / mostNodes, HEIGHT * (1 - ms / mostMs)]);
  return (
    <svg class="growth" viewBox={`0 -4 ${WIDTH} ${HEIGHT + 20}`} direction="ltr" aria-hidden="true">
      <path d={`M0 0V${HEIGHT}H${WIDTH}`} />
      <polyline points={placed.join(" ")} />
      {placed.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="3" />
      ))}
      <text x="5" y="8">{`${grouped(Math.round(mostMs))} ms`}</text>
      <text x={WIDTH} y={HEIGHT + 14} text-anchor="end">{`n = ${grouped(mostNodes)}`}</text>
    </svg>
  );
}
