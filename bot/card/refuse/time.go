package refuse

import (
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/rules/core"
)

// The refusals of the clock's commands.
const (
	RolledTick command.Refusal = "A running clock needs a fixed `span`, with no dice. Try `span:1d`."
	NotRunning command.Refusal = "The clock is not running. `/time run span:1d every:24h` starts it."
	GapSettled command.Refusal = "That has been settled already, so nothing changed. `/time show` says how the clock stands."
)

// BadSpan refuses a span of game time that cannot be read.
func BadSpan(o command.Option, reason error) error {
	return command.Refusef("`%s` can't be used: %v. Try `15m`, `4 hours` or `1d 6h`.", o.Name, reason)
}

// BadInterval refuses a real time between ticks that cannot be read.
func BadInterval(reason error) error {
	return command.Refusef("`every` can't be used: %v. Try `every:24h`, `every:30 minutes` or `every:10s`.", reason)
}

// WakesTooLate refuses a wake time that could be past its limit.
func WakesTooLate(limit, longest core.Minutes) error {
	return command.Refusef("A wake time can be %v off at most, and that could come to %v. Give a shorter `in`.", limit, longest)
}

// The refusals of /prognosis.
const (
	WhatIfAndMore command.Refusal = "`healing-base` and `hr` ask \"what if\" together and alone, as in `/prognosis healing-base:12 hr:4`. For a patient, give their `character` without those two."
	OddsForNobody command.Refusal = "Odds for whom? Name a `character`, or ask \"what if\" as `/help topic:prognosis` shows."
)

// BehindTheClock opens the question before characters live time that could kill them.
const BehindTheClock = "First, those who are behind the campaign clock must live the time that they missed."

// LeavingBehind opens the question before characters leave a scene, where the time that they missed could harm them.
const LeavingBehind = "Whoever leaves the scene behind the campaign clock lives the time that they missed at once, with no stop for care."

// CatchUpCouldKill refuses a player a command that would have a player's character live time which could kill them.
func CatchUpCouldKill(name string, behind core.Minutes) error {
	return command.Refusef("%s is %v behind the campaign clock, and could die in that time, so nothing changed. Ask a GM to pass it first.", card.Bold(name), behind)
}
