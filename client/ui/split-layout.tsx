import type { ReactNode } from "react";
import { css } from "../styled-system/css/index.mjs";
import { useAfterPaint } from "./use-after-paint.ts";

export interface SplitLayoutProps {
  /** The list, laid out as a column. */
  children: ReactNode;
  panel?: ReactNode;
}

const frame = css({ position: "relative", display: "flex", flex: "1", height: "full", minHeight: "0" });

const list = css({
  display: "flex",
  flexDirection: "column",
  flex: "1",
  minWidth: "0",
  overflowY: "auto",
  // Hidden but still laid out, so a covered list leaves the tab order and keeps its scroll position.
  // The page's heading stays for screen readers.
  lgDown: { "&:not(:last-child)": { visibility: "hidden", "& h1": { visibility: "visible" } } },
});

const side = css({
  position: "absolute",
  insetBlock: "0",
  insetInlineEnd: "0",
  zIndex: "panel",
  width: "full",
  background: "bg.surface",
  lg: { width: "panel", borderInlineStart: "subtle" },
});

const room = css({ flexShrink: 0, lg: { width: "panel" } });

/** The list makes room a frame after the panel has covered its edge, since that means drawing every row again. */
function Side({ children }: { children: ReactNode }): ReactNode {
  const isPainted = useAfterPaint();
  return (
    <>
      {isPainted && <div className={room} />}
      <div className={side}>{children}</div>
    </>
  );
}

export function SplitLayout({ children, panel }: SplitLayoutProps): ReactNode {
  return (
    <div className={frame}>
      <div className={list}>{children}</div>
      {panel && <Side>{panel}</Side>}
    </div>
  );
}
