#nullable enable
using System;
using System.Collections.Generic;

namespace Halfgrid
{
    /// <summary>A party on its way through a campaign. Its state says what is next.</summary>
    public sealed class Run : IDisposable
    {
        internal RunHandle Handle { get; }

        private Run(RunHandle handle) => Handle = Native.Checked(handle);

        public static CampaignOutline Outline(Pack pack, string campaign, Progress progress) =>
            Native.Read(Native.hg_campaign_outline(pack.Handle, campaign, progress.Handle), CampaignOutline.Read);

        /// <summary>With no party, the one that the campaign offers. A character or curse that is locked is refused.</summary>
        public static Run Start(Pack pack, string campaign, Progress progress, ulong seed, Party? party = null, IEnumerable<string>? curses = null)
        {
            var taken = curses == null ? null : Json.Array(curses).ToString();
            return new Run(Native.hg_run_start(pack.Handle, campaign, party?.ToString(), taken, progress.Handle, seed));
        }

        public static Run Resume(Pack pack, string save) => new Run(Native.hg_run_resume(pack.Handle, save));

        public RunState State() => Native.Read(Native.hg_run_state(Handle), RunState.Read);

        /// <summary>Starts the battle of one of the fights that are offered.</summary>
        public void Enter(string encounter) => Native.Check(Native.hg_run_enter(Handle, encounter));

        /// <summary>The battle that is under way. Dispose it before or after the run.</summary>
        public Battle Battle() => new Battle(Native.hg_run_battle(Handle));

        /// <summary>Leaves a battle that is over, and adds to the progress.</summary>
        public Reward Conclude(Progress progress) => Native.Read(Native.hg_run_conclude(Handle, progress.Handle), Reward.Read);

        public Reward Rest(Progress progress) => Native.Read(Native.hg_run_rest(Handle, progress.Handle), Reward.Read);

        /// <summary>Goes to one of the state's offers, and adds the stage's reward to the progress.</summary>
        public Reward Visit(string offer, Progress progress) => Native.Read(Native.hg_run_visit(Handle, offer, progress.Handle), Reward.Read);

        /// <summary>The offer that is open.</summary>
        public OfferView Offer(Progress progress) => Native.Read(Native.hg_run_offer(Handle, progress.Handle), OfferView.Read);

        /// <summary>Takes an option, for one of its members if it has any.</summary>
        public void Choose(string option, string? member, Progress progress) => Native.Check(Native.hg_run_choose(Handle, option, member, progress.Handle));

        /// <summary>Declines the open offer, or leaves the shop.</summary>
        public void Leave(Progress progress) => Native.Check(Native.hg_run_leave(Handle, progress.Handle));

        /// <summary>The run and the progress as one text, for both <see cref="Progress.Open"/> and <see cref="Resume"/>.</summary>
        public string Save(Progress progress) => Native.Text(Native.hg_game_save(progress.Handle, Handle));

        /// <summary>The run alone. Stored apart from the progress, a fight may count twice.</summary>
        public string Save() => Native.Text(Native.hg_run_save(Handle));

        public void Dispose() => Handle.Dispose();
    }
}
