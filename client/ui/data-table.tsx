import { defaultRangeExtractor, type Range, useVirtualizer } from "@tanstack/react-virtual";
import {
  type CSSProperties,
  type KeyboardEvent as ReactKeyboardEvent,
  type ReactNode,
  type RefObject,
  useCallback,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { css } from "../styled-system/css/index.mjs";
import { useRowCursor } from "./data-table-cursor.ts";
import { type Column, type RowPage, type RowWindow, type Sort, useSortedRows } from "./data-table-model.ts";
import { BodyRow, HeaderRow, ROW_HEIGHT, TICK_WIDTH } from "./data-table-rows.tsx";
import { type RowSelection, toggled, toggledAll } from "./data-table-selection.ts";
import { isShortcutPress } from "./keyboard.ts";

export interface DataTableProps<Row> {
  label: string;
  /** Keep `rows` and `columns` stable between renders: a new array sorts again. */
  rows: readonly Row[];
  columns: readonly Column<Row>[];
  getRowId: (row: Row) => string;
  sort?: Sort;
  onSortChange?: (sort: Sort) => void;
  openId?: string;
  onOpen?: (id: string) => void;
  /** Adds a checkbox to each row. `x` and Space tick the cursor's row, and Shift extends from the last one. */
  selection?: RowSelection<Row>;
  window?: RowWindow;
  page?: RowPage;
  /** Whether `j` and `k` move the cursor from anywhere on the page. */
  singleKeys?: boolean;
  empty?: ReactNode;
  /** Shown in place of `empty`. Pass it only while the rows may be incomplete. */
  loading?: ReactNode;
}

// On a phone the page scrolls, so that what stands above a list never squeezes it to a few rows.
const frame = css({
  display: "flex",
  flexDirection: "column",
  flex: "1",
  height: "full",
  minHeight: { base: "[18rem]", md: "40" },
});

const gridClass = css({
  flex: "[1 1 0]",
  overflow: "auto",
  overflowAnchor: "none",
  isolation: "isolate",
  // The last row scrolls clear of the floating help button.
  pb: "12",
  _focusVisible: { outlineOffset: "[-2px]" },
  "&[aria-activedescendant]": { outline: "none!" },
  "&[aria-rowcount='1']": { flex: "none", pb: "0" },
});

const head = css({
  position: "sticky",
  top: "0",
  zIndex: "sticky",
  background: "bg.surface",
  color: "fg.muted",
  fontSize: "small",
  fontWeight: "medium",
});

const placeholder = css({ display: "grid", placeItems: "center", flex: "1", py: "xl" });

function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return;
    const observer = new ResizeObserver(() => setWidth(target.offsetWidth));
    observer.observe(target);
    setWidth(target.offsetWidth);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

function trackStyle<Row>(shown: readonly Column<Row>[], hasTicks: boolean): CSSProperties & { "--columns": string } {
  const columns = [...hasTicks ? [{ width: TICK_WIDTH, grow: false }] : [], ...shown];
  return {
    "--columns": columns.map(({ width, grow }) => grow ? `minmax(${width}px, ${width}fr)` : `${width}px`).join(" "),
    minWidth: `calc(${columns.reduce((sum, { width }) => sum + width, 0)}px + 1rem)`,
  };
}

function stepFor(key: string, pageSize: number): number | undefined {
  return { ArrowDown: 1, ArrowUp: -1, PageDown: pageSize, PageUp: -pageSize, End: Infinity, Home: -Infinity }[key];
}

export function DataTable<Row>(props: DataTableProps<Row>): ReactNode {
  const {
    label,
    columns,
    sort,
    onSortChange,
    openId,
    onOpen,
    selection,
    window,
    page,
    singleKeys = true,
    empty,
    loading,
  } = props;
  const grid = useRef<HTMLDivElement>(null);
  const gridId = useId();
  const rows = useSortedRows(props.rows, columns, props.getRowId, window ? undefined : sort);
  const cursor = useRowCursor(rows, openId);
  // The scroller has `count` places, and `rows[i]` stands in place `i + shift`.
  const shift = window?.offset ?? (page ? -page.index * page.size : 0);
  const count = window?.total ?? (page ? Math.max(0, Math.min(page.size, rows.length + shift)) : rows.length);
  const isPlaced = (index: number): boolean => index >= 0 && index + shift >= 0 && index + shift < count;
  const cursorPlace = isPlaced(cursor.index) ? cursor.index + shift : -1;
  const cursorId = cursorPlace < 0 ? undefined : rows[cursor.index]?.id;
  const elementId = (id: string): string => `${gridId}-${encodeURIComponent(id)}`;

  const width = useWidth(grid);
  const shownColumns = useMemo(() => columns.filter(({ hideBelow = 0 }) => width >= hideBelow), [columns, width]);

  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => grid.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 5,
    scrollMargin: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
    // The active descendant has to stay in the document when it scrolls out of view.
    rangeExtractor: useCallback((range: Range) => {
      const indexes = defaultRangeExtractor(range);
      if (cursorPlace < 0 || indexes.includes(cursorPlace)) return indexes;
      return [...indexes, cursorPlace].sort((left, right) => left - right);
    }, [cursorPlace]),
  });
  const items = virtualizer.getVirtualItems();

  const firstInView = virtualizer.range?.startIndex ?? 0;
  useEffect(() => window?.onScroll(firstInView), [firstInView]);
  useLayoutEffect(() => {
    grid.current!.scrollTop = 0;
    if (page && cursorPlace >= 0) virtualizer.scrollToIndex(cursorPlace);
  }, [window?.key, page?.index]);

  const listedIds = (): string[] => (page ? rows.slice(-shift, count - shift) : rows).map(({ id }) => id);
  const anchor = useRef<string>(undefined);
  function tickNow(id: string, extend: boolean): void {
    selection?.onChange(toggled(selection.ids, listedIds(), id, extend ? anchor.current : undefined));
    anchor.current = id;
    cursor.place(id);
  }
  const tickAll = (): void => selection?.onChange(toggledAll(selection.ids, listedIds()));
  const tickedCount = selection?.ids.size ? listedIds().filter((id) => selection.ids.has(id)).length : 0;

  const latest = useRef({ onOpen, tickNow });
  useLayoutEffect(() => void (latest.current = { onOpen, tickNow }));
  const tick = useCallback((id: string, extend: boolean) => latest.current.tickNow(id, extend), []);
  const press = useCallback((id: string) => {
    cursor.place(id);
    latest.current.onOpen?.(id);
  }, [cursor.place]);

  // A link can name a record before its row has arrived. Later updates leave the scroll position alone, except the
  // one that makes room for the record: it can wrap what stands above the list.
  const revealed = useRef<{ id?: string; widthWithoutRecord?: number }>({});
  useEffect(() => {
    if (openId === undefined) revealed.current = { widthWithoutRecord: width };
    if (cursor.index < 0 || rows[cursor.index]!.id !== openId) return;
    const { id, widthWithoutRecord = width } = revealed.current;
    if (id === openId && widthWithoutRecord === width) return;
    revealed.current = widthWithoutRecord === width ? { ...revealed.current, id: openId } : { id: openId };
    reveal(cursor.index);
  });

  function reveal(index: number): void {
    if (isPlaced(index)) virtualizer.scrollToIndex(index + shift);
    else page?.onTurn(Math.floor(index / page.size));
  }

  // Home and End can lead beyond the rows that are here. The cursor follows when those arrive.
  const awaitedPlace = useRef<number>(undefined);
  useEffect(() => {
    const row = awaitedPlace.current === undefined ? undefined : rows[awaitedPlace.current - shift];
    if (!row) return;
    awaitedPlace.current = undefined;
    cursor.place(row.id);
  });

  function move(step: number): void {
    grid.current?.focus({ preventScroll: true });
    const end = Number.isFinite(step) ? undefined : step > 0 ? count - 1 : 0;
    awaitedPlace.current = window && end !== undefined && !rows[end - shift] ? end : undefined;
    if (awaitedPlace.current !== undefined) return virtualizer.scrollToIndex(awaitedPlace.current);
    // A cursor that was left on another page, or outside the window, starts again from what is in view.
    const isAway = (page || window && shift > 0) && cursorPlace < 0 && end === undefined;
    if (isAway) return cursor.place(rows[firstInView - shift]?.id ?? "");
    const index = cursor.move(step);
    if (index >= 0) reveal(index);
  }

  // Enter on the row that is already open goes into its record.
  function enter(id: string): void {
    const title = id === openId ? document.querySelector<HTMLElement>("[data-record-title]") : null;
    if (title) title.focus();
    else onOpen?.(id);
  }

  function handleGridKey(event: ReactKeyboardEvent<HTMLDivElement>): void {
    if (event.target !== event.currentTarget || event.altKey) return;
    const step = stepFor(event.key, Math.floor(event.currentTarget.clientHeight / ROW_HEIGHT) - 1);
    if (step !== undefined) move(step);
    else if (event.key === "Enter" && cursorId !== undefined) enter(cursorId);
    else if (selection && event.key === " " && cursorId !== undefined) tickNow(cursorId, event.shiftKey);
    else if (selection && event.key === "a" && (event.ctrlKey || event.metaKey)) tickAll();
    else return;
    event.preventDefault();
  }

  const handlePageKey = useEffectEvent((event: KeyboardEvent) => {
    if (!isShortcutPress(event)) return;
    const focusedGrid = document.activeElement?.closest("[role=grid]");
    if (focusedGrid && focusedGrid !== grid.current) return;
    const letterStep = singleKeys ? { j: 1, k: -1 }[event.key] : undefined;
    const nothingFocused = event.target === document.body || document.activeElement?.matches("main, h1");
    const step = letterStep ?? (nothingFocused ? { ArrowDown: 1, ArrowUp: -1 }[event.key] : undefined);
    const ticks = singleKeys && selection && cursorId !== undefined && event.key.toLowerCase() === "x";
    if (step === undefined && !ticks) return;
    if (!grid.current || getComputedStyle(grid.current).visibility === "hidden") return;
    event.preventDefault();
    if (step === undefined) tickNow(cursorId!, event.shiftKey);
    else move(step);
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => handlePageKey(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);

  const tracks = trackStyle(shownColumns, selection !== undefined);
  return (
    <div className={frame}>
      <div
        ref={grid}
        role="grid"
        tabIndex={0}
        aria-label={label}
        aria-rowcount={count + 1}
        aria-busy={loading ? true : undefined}
        aria-activedescendant={cursorId === undefined ? undefined : elementId(cursorId)}
        data-opens={onOpen ? true : undefined}
        className={gridClass}
        onKeyDown={handleGridKey}
      >
        <div role="rowgroup" className={head} style={tracks}>
          <HeaderRow
            tickAll={selection &&
              {
                label: selection.allLabel,
                state: tickedCount > 0 && (tickedCount === count || "some"),
                onToggle: tickAll,
              }}
            columns={shownColumns}
            sort={sort}
            onSortChange={onSortChange}
          />
        </div>
        <div role="rowgroup" style={{ ...tracks, position: "relative", height: count * ROW_HEIGHT }}>
          {items.map(({ index }) => {
            const row = rows[index - shift];
            return row && (
              <BodyRow
                key={row.id}
                id={row.id}
                elementId={elementId(row.id)}
                row={row.original}
                index={index}
                columns={shownColumns}
                isCursor={row.id === cursorId}
                isOpen={row.id === openId}
                tickLabel={selection?.rowLabel(row.original)}
                isTicked={selection?.ids.has(row.id) ?? false}
                onPress={press}
                onTick={tick}
              />
            );
          })}
        </div>
      </div>
      {count === 0 && <div className={placeholder}>{loading || empty}</div>}
    </div>
  );
}
