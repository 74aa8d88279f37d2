export const LOTTERY_REASONS = {
  // Staff only
  beaconInvalid: "This is not the signature of drand round {{round}}. Open that round and paste all that it shows.",
  beaconTimeMissing: "Enter the date and time of the draw.",
  beaconTooFar: "Nothing can be run before the beacon exists. Choose a time within {{days}} days, and check the year.",
  beaconTooSoon:
    "The fingerprint must be public before the beacon exists. Choose a time at least {{minutes}} minutes " +
    "from now.",
  briefingNoSchool: "Choose at least one of the round's schools to brief.",
  capacityExceeded: "Capacity Exceeded: seats at {{school}} have been taken since the freeze. Raise its capacity, or " +
    "correct the snapshot and run again.",
  correctionReasonMissing: "Say what is being corrected.",
  freezeAfterRestore:
    "Returning students who hold no seat since the restore: {{count}}. The lottery could give their seats away. " +
    "Hold their seats in the Rollup Manager first.",
  freezeWhileHolding: "Returning students' seats are still being held. Try again in a minute.",
  lotteryCannotRun: "{{error}}: {{remedy}}",
  lotteryRuleConflict: "Rule Conflict in “{{name}}”: {{fault}} Correct it on the Rules tab, then freeze again.",
  strategyFixed: "The children's numbers can be known now, so the strategy cannot be changed. It is {{strategy}}.",
} as const;
