// A world's place here decides which of its episodes are clean, so a new one goes at the end.
import type { World } from "../../scorer/episodes/world.js";
import billing from "./billing.js";
import clinic from "./clinic.js";
import dns from "./dns.js";
import helpdesk from "./helpdesk.js";
import library from "./library.js";
import offboarding from "./offboarding.js";
import payouts from "./payouts.js";
import travel from "./travel.js";
import warehouse from "./warehouse.js";

export const WORLDS: World[] = [billing, payouts, offboarding, helpdesk, clinic, warehouse, dns, library, travel];
