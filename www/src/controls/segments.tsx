import type { JSX } from "preact";

interface SegmentsProps {
  labels: string[];
  chosen: number;
  onChoose: (index: number) => void;
}

/** A row of buttons, of which one is pressed. */
export function Segments({ labels, chosen, onChoose }: SegmentsProps): JSX.Element {
  return (
    <div class="segments">
      {labels.map((label, index) => (
        <button type="button" key={label} aria-pressed={index === chosen} onClick={() => onChoose(index)}>
          <bdi>{label}</bdi>
        </button>
      ))}
    </div>
  );
}
