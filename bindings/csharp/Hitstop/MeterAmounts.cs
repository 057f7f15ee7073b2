using System;
using System.Collections.Generic;

namespace Hitstop
{
    public unsafe partial struct MeterAmounts
    {
        /// <summary>The most meters in one table.</summary>
        public const int Capacity = 8;

        /// <summary>A meter's amount, as in a dictionary: <c>Drain = { [poise] = 20 }</c>. It makes no garbage.</summary>
        public float this[uint meter]
        {
            readonly get
            {
                int place = PlaceOf(meter);
                if (place == Count || place == Capacity) throw new KeyNotFoundException($"The table has no meter {meter}.");
                return Amounts[place];
            }
            set
            {
                int place = PlaceOf(meter);
                if (place == Capacity) throw new InvalidOperationException($"A table holds at most {Capacity} meters.");
                if (place == Count) Count++;
                Meters[place] = meter;
                Amounts[place] = value;
            }
        }

        /// <summary>Where a meter is, or else the place after the last.</summary>
        private readonly int PlaceOf(uint meter)
        {
            int place = 0;
            while (place < Math.Min(Count, Capacity) && Meters[place] != meter) place++;
            return place;
        }
    }
}
