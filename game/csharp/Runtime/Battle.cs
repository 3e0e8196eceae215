#nullable enable
using System;
using System.Collections.Generic;

namespace Halfgrid
{
    /// <summary>A battle. Use it from one thread at a time.</summary>
    public sealed class Battle : IDisposable
    {
        internal BattleHandle Handle { get; }

        internal Battle(BattleHandle handle) => Handle = Native.Checked(handle);

        /// <summary>With no party, the encounter's stand-ins fill its slots.</summary>
        public static Battle Start(Pack pack, string encounter, ulong seed, Party? party = null) =>
            new Battle(Native.hg_battle_start_with(pack.Handle, encounter, party?.ToString(), seed));

        /// <summary>Goes on from <see cref="Save"/>, on the same pack or a rebuilt one.</summary>
        public static Battle Resume(Pack pack, string save) => new Battle(Native.hg_battle_resume(pack.Handle, save));

        public bool IsOver => Native.hg_battle_is_over(Handle);

        public BattleState State() => Native.Read(Native.hg_battle_state(Handle), BattleState.Read);

        public Outlook Outlook() => Native.Read(Native.hg_battle_outlook(Handle), Halfgrid.Outlook.Read);

        public IReadOnlyList<Play.Card> LegalPlays() =>
            Native.Read(Native.hg_battle_legal_plays(Handle), Json.List(Halfgrid.Play.ReadCard));

        public IReadOnlyList<Play.Deploy> LegalDeployments() =>
            Native.Read(Native.hg_battle_legal_deployments(Handle), Json.List(Halfgrid.Play.ReadDeploy));

        /// <summary>Does something before the next turn.</summary>
        public void Play(Play play) => Native.Check(Native.hg_battle_play(Handle, play.ToString()));

        /// <summary>Plays the next turn.</summary>
        public void Step() => Native.Check(Native.hg_battle_step(Handle));

        /// <summary>The events since the last call, with what is said in a language such as `ko` if one is given.</summary>
        public IReadOnlyList<BattleEvent> TakeEvents(string? language = null) => Native.Read(
            language == null ? Native.hg_battle_take_events(Handle) : Native.hg_battle_take_events_in(Handle, language),
            Json.List(BattleEvent.Read));

        /// <summary>Plays the same plays to the same turn on a rebuilt pack. Draw it anew from its state.</summary>
        public void Reload(Pack pack) => Native.Check(Native.hg_battle_reload(Handle, pack.Handle));

        public string Save() => Native.Text(Native.hg_battle_save(Handle));

        public void Dispose() => Handle.Dispose();
    }
}
