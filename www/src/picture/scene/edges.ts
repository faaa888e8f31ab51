// The shape of an edge: straight, unless that would graze a node.

export interface Point {
  x: number;
  y: number;
}

/** Half a node's width and height. Its ends are round. */
export interface NodeSize {
  halfWidth: number;
  radius: number;
}

/** From 0, straight, to 1, which runs level with the upper node and then drops to the lower. */
export type Bend = number;

const BENDS: Bend[] = [0, 0.35, 0.7, 1];
const CLEARANCE = 3;
const SAMPLES = 24;

export function controlPoints(upper: Point, lower: Point, bend: Bend): [Point, Point] {
  const towardsCorner = (share: number): Point => ({
    x: upper.x + (lower.x - upper.x) * (share + (1 - share) * bend),
    y: upper.y + (lower.y - upper.y) * share * (1 - bend),
  });
  return [towardsCorner(1 / 3), towardsCorner(2 / 3)];
}

/** The gentlest bend that clears the nodes between the two ends, none of which is above the lower end. */
export function chooseBend(upper: Point, lower: Point, between: Point[], size: NodeSize): Bend {
  const inReach = between.filter(({ y }) => y - size.radius - CLEARANCE < lower.y);
  const clears = (bend: Bend): boolean => {
    const points = trace(upper, lower, bend);
    return inReach.every((node) =>
      points.every((to, i) => i === 0 || !grazes(points[i - 1], to, node, size)),
    );
  };
  return inReach.length === 0 ? 0 : (BENDS.find(clears) ?? 1);
}

function trace(upper: Point, lower: Point, bend: Bend): Point[] {
  const [a, b] = controlPoints(upper, lower, bend);
  return Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const [t, u] = [sample / SAMPLES, 1 - sample / SAMPLES];
    const along = (axis: keyof Point): number =>
      u ** 3 * upper[axis] + 3 * u * u * t * a[axis] + 3 * u * t * t * b[axis] + t ** 3 * lower[axis];
    return { x: along("x"), y: along("y") };
  });
}

function grazes(from: Point, to: Point, node: Point, { halfWidth, radius }: NodeSize): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return [-1, 1].some((end) => {
    const x = node.x + end * (halfWidth - radius);
    const t = Math.max(0, Math.min(1, ((x - from.x) * dx + (node.y - from.y) * dy) / (dx * dx + dy * dy)));
    return Math.hypot(from.x + t * dx - x, from.y + t * dy - node.y) < radius + CLEARANCE;
  });
}

export function edgePath(upper: Point, lower: Point, bend: Bend): string {
  const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  if (bend === 0) return `M${at(upper)}L${at(lower)}`;
  return `M${at(upper)}C${controlPoints(upper, lower, bend).map(at).join(" ")} ${at(lower)}`;
}
