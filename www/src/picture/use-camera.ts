import { type Selection, select } from "d3-selection";
import "d3-transition";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { moveTime } from "../base/motion";
import type { Rank } from "../hanging/hanging";
import { type Camera, centredOn, constrain, fitted, maxSpacing, xOf } from "./scene/camera";
import { labelledSpacing } from "./scene/glyph";

export interface CameraControls {
  zoomBy: (factor: number) => void;
  fit: () => void;
  /** Pans, if it must, to bring a rank into view. */
  follow: (rank: Rank) => void;
  /** Goes to a rank, close enough to read the ids. */
  closeIn: (rank: Rank) => void;
  /** Pans at once, for dragging. */
  jumpTo: (rank: Rank) => void;
}

const toTransform = ({ origin, spacing }: Camera): ZoomTransform =>
  zoomIdentity.translate(origin, 0).scale(spacing);

/** d3-zoom turns gestures into a scale and an offset, which are read as the camera's. A new `subject` is fitted. */
export function useCamera(
  surface: RefObject<SVGSVGElement | null>,
  subject: object,
  nodes: number,
  width: number,
): [Camera, CameraControls] {
  const home = useMemo(() => fitted(nodes, width), [subject, nodes, width]);
  const [moved, setMoved] = useState<{ home: Camera; camera: Camera }>();
  const current = useRef<{ subject: object; zoomed?: Camera }>({ subject });
  const start = useMemo(() => {
    const { zoomed } = current.current;
    if (!zoomed || current.current.subject !== subject || zoomed.spacing <= home.spacing) return home;
    // Only the width has changed, so the middle of the view stays.
    return constrain({ ...zoomed, width, origin: zoomed.origin + (width - zoomed.width) / 2 }, nodes);
  }, [home]);
  const camera = moved?.home === home ? moved.camera : start;
  current.current = { subject, zoomed: camera.spacing > home.spacing ? camera : undefined };
  const toCamera = ({ x, k }: ZoomTransform): Camera => constrain({ origin: x, spacing: k, width }, nodes);

  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .extent([
          [0, 0],
          [width, 0],
        ])
        .scaleExtent([home.spacing, maxSpacing(nodes, width)])
        .clickDistance(4)
        // With nothing to pan, one finger scrolls the page.
        .filter(
          (event: MouseEvent & Partial<TouchEvent>) =>
            !event.button && (event.touches?.length !== 1 || current.current.zoomed !== undefined),
        )
        .constrain((transform) => toTransform(toCamera(transform)))
        .on("zoom", ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) =>
          setMoved({ home, camera: toCamera(transform.k < home.spacing ? toTransform(home) : transform) }),
        ),
    [home],
  );

  const svg = (): SVGSVGElement => surface.current as SVGSVGElement;
  useLayoutEffect(() => {
    const selection = select(svg());
    letFingerScroll(selection);
    selection.call(behaviour).on("dblclick.zoom", null).call(behaviour.transform, toTransform(start));
    // d3-zoom reads only the wheel's vertical part.
    const panSideways = (event: WheelEvent): void => {
      if (Math.abs(event.deltaX) <= Math.abs(event.deltaY)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      behaviour.translateBy(selection, -event.deltaX / zoomTransform(svg()).k, 0);
    };
    selection.on("wheel.pan", panSideways, { capture: true, passive: false });
    return () => void selection.interrupt().on(".zoom .pan", null);
  }, [behaviour]);

  // A move starts from where the last one is going, or that one would carry the camera off again.
  const destination = useRef<Camera>(undefined);
  const now = (): Camera => destination.current ?? toCamera(zoomTransform(svg()));
  const glideTo = (camera: Camera, time: number = moveTime()): void => {
    const selection = select(svg());
    if (time === 0) {
      behaviour.transform(selection, toTransform(camera));
      return;
    }
    destination.current = camera;
    const glide = selection.transition().duration(time);
    behaviour.transform(glide, toTransform(camera));
    glide.on("end interrupt cancel", () => {
      if (destination.current === camera) destination.current = undefined;
    });
  };
  const controls: CameraControls = {
    zoomBy: (factor) => behaviour.scaleBy(select(svg()), factor),
    fit: () => glideTo(home),
    follow(rank) {
      const [x, centred] = [xOf(now(), rank), centredOn(now(), rank, nodes)];
      const isNearEdge = x < 0.08 * width || x > 0.8 * width;
      if (isNearEdge && centred.origin !== now().origin) glideTo(centred, moveTime() / 2);
    },
    closeIn(rank) {
      const spacing = Math.max(
        now().spacing,
        home.spacing < labelledSpacing(nodes) / 2 ? labelledSpacing(nodes) : 0,
      );
      glideTo(centredOn({ ...now(), spacing }, rank, nodes));
    },
    jumpTo: (rank) => glideTo(centredOn(now(), rank, nodes), 0),
  };
  return [camera, controls];
}

/** d3-zoom takes every move of a finger. One that starts up or down is kept from it, and scrolls the page. */
function letFingerScroll(surface: Selection<SVGSVGElement, unknown, null, undefined>): void {
  let start: Touch;
  /** Undefined until the first move. A finger that holds a node never begins here. */
  let isScrolling: boolean | undefined = false;
  const begin = ({ touches }: TouchEvent): void => {
    [start, isScrolling] = [touches[0], touches.length === 1 ? undefined : false];
  };
  const move = (event: TouchEvent): void => {
    const [{ clientX, clientY }] = event.touches;
    isScrolling ??= Math.abs(clientY - start.clientY) > Math.abs(clientX - start.clientX);
    if (isScrolling) event.stopImmediatePropagation();
  };
  const first = { capture: true, passive: true };
  const reset = (): void => {
    isScrolling = false;
  };
  surface
    .on("touchstart.pan", begin, { passive: true })
    .on("touchmove.pan", move, first)
    .on("touchend.pan touchcancel.pan", reset, first);
}
