import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";

/** The few controls of Present or of an embedded frame, for whichever layout is on show. Elsewhere there are none. */
export const FigureCorner = createContext<JSX.Element | undefined>(undefined);

export const useIsFigure = (): boolean => useContext(FigureCorner) !== undefined;
