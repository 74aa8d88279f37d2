import * as z from "zod";
import { assistantRequest } from "../../../schema/assistant/request.ts";
import {
  draft,
  editions,
  oneMailing,
  oneMessage,
  period,
  place,
  sending,
  someMessages,
} from "../../../schema/mailings/inputs.ts";
import * as messages from "../answers/messages.ts";
import { count, nothing, text } from "../answers/parts.ts";
import * as texts from "../answers/texts.ts";
import type { DescribedRoutes } from "../described-route.ts";

const FROM_TWILIO = {
  headers: { "X-Twilio-Signature": "Twilio's signature" },
  content: { "application/x-www-form-urlencoded": {} },
};

export const MESSAGE_ROUTES: DescribedRoutes = {
  "GET /api/v1/templates": {
    who: "contacts.edit",
    does: "The built-in templates and the user's own",
    data: texts.templates,
  },
  "GET /api/v1/templates/:id/versions": {
    who: "district.manage",
    does: "Every saved version of a template",
    data: texts.versions,
  },
  "GET /api/v1/assistant": {
    who: "district.manage",
    does: "The writing assistant's `model` and `host`, if there is one",
    data: texts.assistant,
  },
  "POST /api/v1/assistant": {
    who: "district.manage",
    does: "Streams the assistant's proposal for a template",
    body: assistantRequest,
    answer: { type: "application/x-ndjson" },
  },
  "POST /api/v1/mailings/preview": {
    who: "contacts.edit",
    does: "Whom a mailing would reach, with its warnings and `fingerprint`",
    body: draft,
    data: messages.preview,
  },
  "POST /api/v1/mailings/test": {
    who: "contacts.edit",
    does: "Sends the words to the user",
    body: editions,
    data: text.describe("Where it was sent."),
  },
  "POST /api/v1/mailings/send": {
    who: "contacts.edit",
    does: "Queues a previewed mailing",
    body: sending,
    data: nothing,
  },
  "POST /api/v1/mailings/cancel": { who: "contacts.edit", does: "Cancels a mailing", body: oneMailing, data: nothing },
  "POST /api/v1/mailings/list": {
    who: "contacts.edit",
    does: "The mailings of a school, or of all that the user manages",
    body: place,
    data: messages.mailings,
  },
  "POST /api/v1/messages/figures": {
    who: "contacts.edit",
    does: "Delivery figures for the last days",
    body: period,
    data: messages.figures,
  },
  "POST /api/v1/messages/unreached": {
    who: "contacts.edit",
    does: "The families that messages did not reach",
    body: place,
    data: messages.unreached,
  },
  "POST /api/v1/messages/called": {
    who: "contacts.edit",
    does: "Records a call about unreached messages",
    body: someMessages,
    data: nothing,
  },
  "POST /api/v1/messages/letters": {
    who: "contacts.edit",
    does: "The letters to print",
    body: place,
    data: messages.letters,
  },
  "POST /api/v1/messages/posted": {
    who: "contacts.edit",
    does: "Records letters as posted",
    body: someMessages,
    data: count,
  },
  "POST /api/v1/messages/read": {
    who: "user",
    does: "Marks one of the user's messages as read",
    body: oneMessage,
    data: nothing,
  },
  "GET /api/go/:token/*": {
    who: "anyone",
    does: "Counts a click in a message, and redirects to the path on this site",
    answer: { status: 302 },
  },
  "GET /api/v1/messages/unsubscribe/:token": {
    who: "anyone",
    does: "Redirects to the page for unsubscribing",
    answer: { status: 302 },
  },
  "POST /api/v1/messages/unsubscribe/:token": {
    who: "anyone",
    does: "Stops mail that is not essential (RFC 8058)",
    data: messages.subscription,
  },
  "POST /api/v1/messages/resubscribe/:token": { who: "anyone", does: "Starts it again", data: messages.subscription },
  "POST /api/v1/messages/text-status": {
    who: "provider",
    does: "Takes Twilio's report of a text's delivery",
    ...FROM_TWILIO,
    query: z.object({ id: z.string() }),
    answer: { status: 204 },
  },
  "POST /api/v1/messages/text-reply": {
    who: "provider",
    does: "Takes a reply to a text, for STOP and START",
    ...FROM_TWILIO,
    answer: { type: "text/xml" },
  },
  "POST /api/v1/messages/mail-events": {
    who: "provider",
    does: "Takes SendGrid's events",
    headers: {
      "X-Twilio-Email-Event-Webhook-Timestamp": "When it was signed",
      "X-Twilio-Email-Event-Webhook-Signature": "SendGrid's signature",
    },
    content: { "application/json": { type: "array" } },
    answer: { status: 204 },
  },
  "GET /api/dev/inbox": {
    who: "anyone",
    does: "The latest messages that no provider took. Only in development",
    data: messages.inbox,
  },
};
