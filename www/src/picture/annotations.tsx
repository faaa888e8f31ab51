// What the picture says in words and shading: the compared branches, and the names of pinned nodes.
import type { JSX } from "preact";
import { boxLook, idLook, Label, LOOKS, soft } from "./looks";
import { at } from "./marks";
import { placeCallouts, TAG_HEIGHT, type Tag } from "./scene/callouts";
import type { Camera } from "./scene/camera";
import { placeComparison, placeRegion } from "./scene/comparison";
import { labelWidth } from "./scene/glyph";
import type { FigureScene } from "./scene/scene";

const TAG_FONT = 12;

interface AnnotationProps extends FigureScene {
  camera: Camera;
  top: number;
  bottom: number;
}

const tagWidth = (text: string): number => labelWidth(text, TAG_FONT) + 14;

export function Regions({ figure, scene, camera, bottom }: AnnotationProps): JSX.Element {
  return (
    <g>
      {figure.regions?.map((region) => {
        const box = placeRegion(region, scene, camera, bottom);
        return box && <rect key={region.tone} fill={soft(region.tone)} {...box} rx={10} />;
      })}
    </g>
  );
}

export function Tags({ figure, scene, camera, top, bottom }: AnnotationProps): JSX.Element {
  const callouts = placeCallouts(figure.pins, scene, camera, top, tagWidth);
  const leaders = callouts.map(({ x, y, node }) => (node ? `M${x} ${y}L${node.x} ${node.y}` : ""));
  return (
    <g font-size={TAG_FONT}>
      <path {...LOOKS.leaders} d={leaders.join("") || undefined} />
      {[...placeComparison(figure, camera, bottom, tagWidth), ...callouts].map((tag: Tag, index) => (
        <g key={index} class="tag" data-pin={tag.rank} transform={at(tag)}>
          <rect
            {...boxLook(tag.tone)}
            x={-tag.width / 2}
            y={-TAG_HEIGHT / 2}
            width={tag.width}
            height={TAG_HEIGHT}
            rx={6}
          />
          <Label {...idLook(tag.tone)}>{tag.text}</Label>
        </g>
      ))}
    </g>
  );
}
