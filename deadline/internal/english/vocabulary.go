// Package english finds time bars in English: first a period, then whether its
// surroundings make it a limit, then its party, action, trigger and consequence.
package english

import (
	_ "embed"
	"sync"

	"github.com/proviso/proviso/deadline/internal/passage"
)

//go:embed vocabulary.yaml
var vocabularyFile []byte

// The roles are explained in vocabulary.yaml.
const (
	within passage.Role = passage.OwnRoles << iota
	atMost
	atLeast
	beyond
	throughout
	filler
	anaphor
	lookBack
	qualifier
	window
	after
	before
	notice
	noticeWord
	vague
	reasonable
	unlimiting
	modal
	permit
	advise
	auxiliary
	verb
	grant
	due
	persist
	keep
	occur
	confer
	selfActing
	receipt
	condition
	unless
	proviso
	otherwise
	not
	fail
	late
	tardy
	timeNoun
	loss
	forfeit
	right
	saving
	deem
	mild
	precedent
	remedy
	reply
	determiner
	pronoun
	preposition
	conjunction
	relative
	aside
	cite
)

var roleNames = map[string]passage.Role{
	"within": within, "at_most": atMost, "at_least": atLeast, "beyond": beyond, "throughout": throughout,
	"filler": filler, "anaphor": anaphor, "look_back": lookBack, "qualifier": qualifier, "window": window,
	"after": after, "before": before, "notice": notice, "notice_word": noticeWord, "vague": vague,
	"reasonable": reasonable, "unlimiting": unlimiting, "modal": modal, "permit": permit, "advise": advise,
	"auxiliary": auxiliary, "verb": verb, "grant": grant, "due": due, "persist": persist, "keep": keep,
	"occur": occur, "confer": confer, "self_acting": selfActing, "receipt": receipt, "condition": condition,
	"unless": unless, "proviso": proviso, "otherwise": otherwise, "not": not, "fail": fail, "late": late,
	"tardy": tardy, "time_noun": timeNoun,
	"loss": loss, "forfeit": loss | forfeit, "right": right, "saving": saving, "deem": deem,
	"mild": mild, "precedent": precedent, "remedy": remedy, "reply": reply,
	"determiner": determiner, "pronoun": pronoun, "preposition": preposition, "conjunction": conjunction,
	"relative": relative, "aside": aside, "cite": cite, "plain": 0,
}

// The lists are explained in vocabulary.yaml.
const (
	afterthoughts    passage.List = "afterthoughts"
	answers          passage.List = "answers"
	beforeVerbs      passage.List = "before_verbs"
	claimsMade       passage.List = "claims_made"
	covers           passage.List = "covers"
	endings          passage.List = "endings"
	endsOfTime       passage.List = "ends_of_time"
	formers          passage.List = "formers"
	mereReasons      passage.List = "mere_reasons"
	boths            passage.List = "boths"
	charges          passage.List = "charges"
	deniedLosses     passage.List = "denied_losses"
	retractions      passage.List = "retractions"
	liberties        passage.List = "liberties"
	ownBurdens       passage.List = "own_burdens"
	pastWords        passage.List = "past"
	postponements    passage.List = "postponements"
	eventless        passage.List = "eventless"
	intentions       passage.List = "intentions"
	announcements    passage.List = "announcements"
	observances      passage.List = "observances"
	standIns         passage.List = "stand_ins"
	latters          passage.List = "latters"
	workarounds      passage.List = "workarounds"
	keepings         passage.List = "keepings"
	outsiders        passage.List = "outsiders"
	verdicts         passage.List = "verdicts"
	regardings       passage.List = "regardings"
	stakes           passage.List = "stakes"
	referrals        passage.List = "referrals"
	awareness        passage.List = "awareness"
	lastingVerbs     passage.List = "lasting_verbs"
	notParties       passage.List = "not_parties"
	occasions        passage.List = "occasions"
	passing          passage.List = "passing"
	performances     passage.List = "performances"
	purposes         passage.List = "purposes"
	takingInfinitive passage.List = "taking_infinitive"
	takingUpon       passage.List = "taking_upon"
)

var grammar = passage.Grammar{
	Roles: roleNames,
	Cues:  vague | reasonable | forfeit | precedent,
	Lists: []passage.List{
		afterthoughts, answers, beforeVerbs, claimsMade, covers, endings, eventless, intentions, lastingVerbs,
		notParties, occasions, passing, performances, purposes, takingInfinitive, takingUpon,
		boths, charges, deniedLosses, endsOfTime, formers, liberties, mereReasons, ownBurdens, pastWords, postponements, retractions, awareness, referrals, stakes, regardings, verdicts, outsiders, keepings, workarounds, latters, standIns, observances, announcements,
	},
}

// Vocabulary returns the English vocabulary, loaded on first use.
var Vocabulary = sync.OnceValue(func() *passage.Vocabulary {
	return passage.MustLoad(vocabularyFile, grammar)
})

// Short names for what every rule uses.
type span = passage.Range

const (
	comma     = passage.Comma
	semicolon = passage.Semicolon
	colon     = passage.Colon
	pause     = passage.Pause
	label     = passage.Label
	opening   = passage.Open
	closing   = passage.Close
	nested    = passage.Nested
	digits    = passage.Digits
	unitWord  = passage.UnitWord
)
