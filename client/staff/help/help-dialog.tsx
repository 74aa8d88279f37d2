import { useLocation } from "@tanstack/react-router";
import { ArrowLeft, LifeBuoy } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { LONGEST_SEARCH } from "../../../schema/help/inputs.ts";
import { css, cx } from "../../styled-system/css/index.mjs";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { stack } from "../../ui/layout.ts";
import { SearchBox } from "../../ui/search-box.tsx";
import { getHelp, type HelpContext } from "../support/get-help.ts";
import { ArticleList } from "./article-list.tsx";
import { ArticleView } from "./article-view.tsx";
import { CATEGORIES } from "./article.ts";
import { CategoryList } from "./category-list.tsx";
import { type Filters, forRole, type Library, suggestedFor } from "./library.ts";
import { type HelpStart, openHelp } from "./open-help.ts";
import { SearchView } from "./search-view.tsx";
import { useViews } from "./use-views.ts";

type Props = { library: Library; path: string; start: HelpStart };

// One height for every view, so that the dialog does not jump while a search is typed. The margin keeps the search
// box's focus ring whole when a view is scrolled to its top.
const page = css({ minHeight: "[min(30rem, 56dvh)]", outline: "none", scrollMarginTop: "1" });

const close = (): void => openHelp.set(null);

export function HelpDialog({ library, path, start }: Props): ReactNode {
  const { view, depth, go, back, typed, setTyped, query, viewed } = useViews(start);
  const [filters, setFilters] = useState<Filters>({});
  const historyEntry = useLocation({ select: ({ state }) => state.__TSR_index });
  const [openedOn] = useState(historyEntry);
  const top = useRef<HTMLDivElement>(null);

  // An article's link leads to a page behind the dialog. A redirect keeps its entry, and so leaves help open.
  useEffect(() => void (historyEntry !== openedOn && close()), [historyEntry]);
  // The button that was pressed has gone with the last view. While a search is typed, the focus stays in the box.
  useEffect(() => {
    top.current?.scrollIntoView();
    if (document.activeElement?.id !== "help-search") top.current?.focus({ preventScroll: true });
  }, [view]);

  const open = (id: string): void => go({ name: "article", id });
  const categories = <CategoryList library={library} onOpen={(category) => go({ name: "category", category })} />;

  function escalate(reason: HelpContext["reason"]): void {
    const viewedArticles = viewed.flatMap((id) => library.articles.find((each) => each.id === id)?.title ?? []);
    close();
    getHelp.set({ context: { searchQuery: query, viewedArticles, userRole: library.role, currentPage: path, reason } });
  }

  function content(): ReactNode {
    switch (view.name) {
      case "home":
        return (
          <>
            <ArticleList
              title="Suggested for this page"
              articles={suggestedFor(library, path).slice(0, 4)}
              onOpen={open}
            />
            {categories}
            <ArticleList title="Popular articles" articles={forRole(library).slice(0, 6)} onOpen={open} />
          </>
        );
      case "search": {
        const onGiveUp = (): void => go({ name: "support", reason: "no_results" });
        return (
          <SearchView
            known={start.query}
            {...{ library, query, filters, categories, onGiveUp }}
            onFilter={setFilters}
            onOpen={open}
          />
        );
      }
      case "category": {
        const articles = forRole(library).filter(({ category }) => category === view.category);
        return <ArticleList title={CATEGORIES[view.category]} articles={articles} onOpen={open} />;
      }
      case "article": {
        const onVoted = (helpful: boolean): void =>
          helpful ? close() : go({ name: "support", reason: "unhelpful_results" });
        return <ArticleView library={library} id={view.id} onOpen={open} onVoted={onVoted} />;
      }
      case "support":
        return (
          <EmptyState
            icon={LifeBuoy}
            titleAs="h3"
            title="Ask a person"
            actions={
              <>
                <Button variant="primary" onClick={() => escalate(view.reason)}>Submit Support Request</Button>
                <Button onClick={() => go({ name: "home" })}>Back to Help Center</Button>
              </>
            }
          >
            Your request starts with what you searched for and the articles that you read. You can change it before you
            send it.
          </EmptyState>
        );
    }
  }

  const backButton = depth > 1 && <Button icon={ArrowLeft} onClick={back}>Back</Button>;
  const contact = view.name !== "support" && (
    <Button
      icon={LifeBuoy}
      onClick={() => go({ name: "support", reason: "personal" })}
    >
      Contact Support
    </Button>
  );
  return (
    <Dialog
      open
      size="wide"
      title="Fairseat Help Center"
      closeLabel="Close help"
      onClose={close}
      actions={<>{backButton}{contact}</>}
    >
      <div ref={top} tabIndex={-1} className={cx(page, stack({ gap: "lg" }))}>
        {(view.name === "home" || view.name === "search") && (
          <SearchBox
            id="help-search"
            data-kept
            label="Search help"
            placeholder="Search help"
            maxLength={LONGEST_SEARCH}
            value={typed}
            onChange={setTyped}
          />
        )}
        {content()}
      </div>
    </Dialog>
  );
}
